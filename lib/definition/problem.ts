import type { Localized } from "@/lib/language/languages";

/** Something wrong at one place of a document or a request. `path` is dotted: `instructions.2.condition`. */
export type Problem = { path: string; message: Localized };

export const problem = (path: string, message: Localized): Problem => ({ path, message });
