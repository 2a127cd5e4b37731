import path from "node:path";

/** Where the build puts each `*-process.ts` of `lib/`, bundled apart so that its parsers stay out of the server. */
export const PROGRAMS_FOLDER = ".next/programs";

export type Program = `lib/${string}-process.ts`;

/** Node's arguments for running one of those: the bundle in production, and otherwise its source. */
export const programArguments = (source: Program): string[] =>
  process.env.NODE_ENV === "production"
    ? [`${PROGRAMS_FOLDER}/${path.basename(source, ".ts")}.mjs`]
    : ["--import", "tsx/esm", source];
