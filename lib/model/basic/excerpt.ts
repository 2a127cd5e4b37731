import { coverage } from "@/lib/checks/coverage";
import { sentencesOf } from "@/lib/checks/sentences";

/** About a phone's screen of chat. */
const LONGEST = 450;
const MAX_HEADING = 100;

/**
 * A long passage cut to its heading, the sentence that is most about the question and what follows that, which is
 * where its exceptions are.
 */
export function excerpt(passage: string, question: string): string {
  // A row's cells only make sense together.
  if (passage.length <= LONGEST || passage.includes(" | ")) return passage;
  const parts = sentencesOf(passage);
  const heading = parts[0]?.endsWith("\n") && parts[0].length <= MAX_HEADING ? parts.shift() : "";
  const scores = parts.map((part) => coverage(question, part));
  const from = scores.indexOf(Math.max(...scores));
  let to = from + 1;
  while (to < parts.length && parts.slice(from, to + 1).join("").length <= LONGEST) to++;
  return `${heading}${from > 0 ? "… " : ""}${parts.slice(from, to).join("").trim()}${to < parts.length ? " …" : ""}`;
}
