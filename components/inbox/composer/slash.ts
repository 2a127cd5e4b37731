import { wordsOf } from "@/lib/definition/words";
import type { SavedReply } from "@/lib/inbox/saved-replies";

const MAX_MATCHES = 6;

/** The saved replies for a `/word` that ends at the caret, those whose name matches first, and where it starts. */
export function slashAt(text: string, caret: number, replies: SavedReply[]) {
  const typed = /(?<=^|\s)\/([^\s/]*)$/.exec(text.slice(0, caret));
  if (!typed) return { start: caret, matches: [] };
  const wanted = wordsOf(typed[0]).join(" ");
  const holds = (words: string) => ` ${wordsOf(words).join(" ")}`.includes(` ${wanted}`);
  const matches = new Set([...replies.filter(({ name }) => holds(name)), ...replies.filter(({ text }) => holds(text))]);
  return { start: typed.index, matches: [...matches].slice(0, MAX_MATCHES) };
}
