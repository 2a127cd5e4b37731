/** The same entries in the same order, one of them under another key. */
export function renameKey<Value>(record: Record<string, Value>, from: string, to: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key === from ? to : key, value]));
}

/** Undefined once nothing is left, which removes the record from its tool. */
export function withoutKey<Value>(record: Record<string, Value> | undefined, key: string) {
  const rest = Object.entries(record ?? {}).filter(([other]) => other !== key);
  return rest.length > 0 ? Object.fromEntries(rest) : undefined;
}
