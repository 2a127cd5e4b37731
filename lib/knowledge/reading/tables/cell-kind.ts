import { type Row, textsOf } from "./grid";
import { remembered, standsForValue } from "./vocabulary";

/** A `measure` mixes digits and words, as «45 min» does. A `mark` is a value with no digits, such as «Gratis». */
export type Kind = "money" | "number" | "date" | "contact" | "mark" | "measure" | "sentence" | "label";

const FIGURE = /^[-+(]?(?:[A-Z]{0,3} ?\p{Sc}|[A-Z]{3} |S\/\.?)? ?-?\d[\d.,'’ /:()-]*(?:\p{Sc}|%|[A-Z]{3})?\)?$/u;
const CURRENCY = /\p{Sc}|\bS\/|\b(?:USD|EUR|MXN|COP|ARS|CLP|PEN|GBP|euros?|pesos|soles|d[oó]lares|dollars)\b/u;
const DATE = /^\d{1,4}[/-]\d{1,2}(?:[/-]\d{1,4})?(?: \d\d?:\d\d)?$|^\d\d?:\d\d$/;
/** Years are often column names. */
const YEAR = /^20[1-4]\d$/;

export const kindOf = remembered((text): Kind => {
  const words = text.split(" ", 9).length;
  if (text.endsWith("?") || words > 8 || (words > 2 && /[^.]\p{L}{4}[.!]$|\d[.!]$/u.test(text.slice(-9))))
    return "sentence";
  if (/\S@\S|https?:\/\/|^www\./.test(text)) return "contact";
  if (!/\d/.test(text)) return standsForValue(text) ? "mark" : "label";
  if (CURRENCY.test(text)) return "money";
  if (DATE.test(text)) return "date";
  if (YEAR.test(text)) return "label";
  return FIGURE.test(text) ? "number" : "measure";
});

export const isFigure = (text: string) => FIGURE.test(text) && !YEAR.test(text);
export const isAmount = (text: string) => isFigure(text) || kindOf(text) === "money";
export const hasFigures = (row?: Row) => textsOf(row).some(isFigure);
export const isValue = (text: string) => YEAR.test(text) || !["label", "sentence"].includes(kindOf(text));

/** Short, and not a sentence, though it may introduce what follows with a colon or ask it. */
export const couldBeTitle = (text: string) =>
  text.length <= 120 &&
  /\p{L}|^\d{4}$/u.test(text) &&
  !/[.!;]$/.test(text) &&
  !/^(?:[*†•#-]|notas?:|notes?:)/i.test(text);
