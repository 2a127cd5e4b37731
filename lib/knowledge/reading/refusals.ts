import { MAX_CHARACTERS, MAX_PASSAGES, MAX_UNPACKED_MB, MAX_UPLOAD_MB, READING_SECONDS } from "@/lib/knowledge/bounds";
import { defaultLanguage, type Localized } from "@/lib/language/languages";
import { localize, texts } from "@/lib/language/texts";

/** The document's own fault, which trying again would not mend. */
export class Unreadable extends Error {
  constructor(readonly reason: Localized) {
    super(reason[defaultLanguage]);
  }
}

const { refusals: t, split } = texts.knowledge;

export const refusals = {
  ...t,
  oversized: t.oversized({ max: MAX_UPLOAD_MB, split }),
  unpacksTooLarge: t.unpacksTooLarge({ max: MAX_UNPACKED_MB, split }),
  tooMuchText: t.tooMuchText({
    max: MAX_CHARACTERS / 1e6,
    maxPassages: MAX_PASSAGES / 1000,
    split,
  }),
  tooSlow: t.tooSlow({ seconds: READING_SECONDS, split }),
  tooMuchMemory: t.tooMuchMemory({ split }),
  damaged: (format: string) => t.damaged({ format }),
  openQuote: (line: number) => t.openQuote({ line }),
  splitNumber: (line: number, value: string) => t.splitNumber({ line, value }),
  uncalculated: (cell: string) => t.uncalculated({ cell }),
};

function leftOut(places: (string | number)[], what: Localized): Localized | undefined {
  const list = places.slice(0, 20).join(", ") + (places.length > 20 ? "…" : "");
  return list ? localize((language) => `${what[language]}: ${list}.`) : undefined;
}

export const pagesLeftOut = (pages: number[]) => leftOut(pages, texts.knowledge.pagesLeftOut);

export const rowsLeftOut = (rows: string[]) => leftOut(rows, texts.knowledge.rowsLeftOut);
