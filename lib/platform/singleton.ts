const shared = globalThis as { cauceSingletons?: Map<string, unknown> };

/** One value per process. Next loads a module once per bundle, and again on every edit in development. */
export function singleton<T>(name: string, create: () => T): T {
  shared.cauceSingletons ??= new Map();
  if (!shared.cauceSingletons.has(name)) shared.cauceSingletons.set(name, create());
  return shared.cauceSingletons.get(name) as T;
}

export const forgetSingletons = () => shared.cauceSingletons?.clear();
