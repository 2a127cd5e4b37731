import type { Localized } from "@/lib/language/languages";

/** What every format is read into. A `row` is a table's, with its column names, and is never split or joined. */
export type Block = { kind: "heading"; level: number; text: string } | { kind: "paragraph" | "row"; text: string };

/** `warning` says what was left out. */
export type Reading = { blocks: Block[]; title?: string; warning?: Localized };

/** A link's text, and beside it the address if the text does not show it. */
export function withAddress(text: string, href = ""): string {
  const contact = /^(?:mailto|tel):([^?]+)/.exec(href)?.[1];
  const address = contact ? !/[@\d]/.test(text) && contact : /^https?:/i.test(href) && href;
  const isShown = address && text.includes(address.replace(/^https?:\/\/|\/$/g, ""));
  return address && text.trim() && !isShown ? `${text} (${address})` : text;
}

/** What goes between a number and raised digits, so that neither $19⁹⁹ nor a footnote's $500¹ grows. */
export function beforeRaised(text: string, raised: string): string {
  const number = /\d[\d.,]*$/.exec(text.slice(-30))?.[0];
  if (!number || !/\d$/.test(number) || !/^\d/.test(raised)) return "";
  if (!/^\d\d\b/.test(raised)) return "^";
  return number.includes(".") ? "," : ".";
}
