import { readableIn } from "@/lib/conversations/store/search-text";
import { wordsOf } from "@/lib/language/text";
import { type MessagePart, textOf } from "@/lib/protocol/parts";

const LENGTH = 160;
const WORDS_BEFORE = 3;

/** One line of a message, without Markdown's marks. With `words`, it starts just before the first that was found. */
export function previewOf(parts: MessagePart[], words: string[]): string {
  const whole = (words.length === 0 && textOf(parts)) || parts.flatMap(readableIn).join(" ");
  const pieces = whole
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(/\*\*|`|^#+ /gm, "")
    .trim()
    .split(/\s+/);
  const isFound = (piece: string) => wordsOf(piece).some((word) => words.some((start) => word.startsWith(start)));
  const start = words.length === 0 ? 0 : Math.max(0, pieces.findIndex(isFound) - WORDS_BEFORE);
  return (start > 0 ? "…" : "") + pieces.slice(start).join(" ").slice(0, LENGTH).toWellFormed();
}
