import { wordsOf } from "@/lib/language/text";

type Listed = { title: string; kind: string };

const nameOf = ({ title }: Listed) => wordsOf(title.replace(/[\d_]/g, " "));

/**
 * A later file that looks like this one corrected: «precios 2027» or «precios nuevos» after «precios». It may as well be
 * a second part, so the owner is asked and nothing is replaced. The list is oldest first.
 */
export function newerVersionOf<Document extends Listed>(document: Document, all: Document[]): Document | undefined {
  const name = nameOf(document);
  if (document.kind !== "file" || name.length === 0) return undefined;
  return all
    .slice(all.indexOf(document) + 1)
    .findLast((other) => other.kind === "file" && name.every((word, at) => nameOf(other)[at] === word));
}
