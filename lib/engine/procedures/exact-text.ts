import { renderPieces, type Scope } from "@/lib/definition/template/render";

/** A text to send, with the offsets of the characters that must not be read as Markdown. */
export type ExactText = { text: string; literal?: number[] };

/** Whatever could begin or end formatting. The `_` inside a word and the `&` of an address cannot. */
const MARKS =
  /[*~`\\[\]<|]|(?<![\p{L}\d])_|_(?![\p{L}\d])|&(?=#?\w+;)|(?<=^ {0,3})(?:[>#=]|[-+](?!\d))|(?<=^ {0,3}\d{1,9})[.)](?= |$)/gmu;

/** Joins an author's Markdown, at the even places, with the values between, which are shown as they are. */
export function exactText(pieces: string[]): ExactText {
  let text = "";
  const literal: number[] = [];
  for (const [index, piece] of pieces.entries()) {
    if (index % 2 === 1) for (const mark of piece.matchAll(MARKS)) literal.push(text.length + mark.index);
    text += piece;
  }
  return literal.length > 0 ? { text, literal } : { text };
}

export const renderExact = (template: string, scope: Scope): ExactText => exactText(renderPieces(template, scope));
