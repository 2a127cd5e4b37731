import type { UnderstandRequest } from "@/lib/engine/ports";
import { findValue } from "@/lib/engine/procedures/read-value";
import { plain } from "@/lib/engine/procedures/reading/found";
import { anyWord, anywhere } from "@/lib/language/words";

const CANCELS = new RegExp(`^(?:${anyWord("beforeCancel")} ){0,3}${anyWord("cancels")}(?: ${anyWord("courtesy")})?$`);
const SMALL_TALK = new RegExp(
  `^(?:${(["no", "courtesy", "corrects", "greeting", "chatter"] as const).map(anyWord).join("|")}|)$`,
);
const GREETS = new RegExp(`^(?:${anyWord("hello")} ?){1,3}$`);
const FAREWELL = anywhere("farewell");
const POLITE = new RegExp(
  String.raw`\b(?:${(["warmth", "farewell", "no", "chatter"] as const).map(anyWord).join("|")})\b`,
  "g",
);
const BETWEEN = new RegExp(String.raw`[;\n]|[,.]\s|\s(?:${anyWord("and")}|${anyWord("joins")})\s`, "gi");
const MAX_CLAUSES = 12;

/** Whether a message only thanks or says goodbye: «vale, gracias». «Sí, gracias» accepts something. */
export function takesLeave(text: string): boolean {
  const words = plain(text);
  return FAREWELL.test(words) && words.replace(POLITE, "").trim() === "";
}

/** Takes plain words. */
export const isSmallTalk = (words: string): boolean => SMALL_TALK.test(words);

export const onlyGreets = (text: string): boolean => GREETS.test(plain(text));

/** The parts of a message that can each be a request, and the offset at which the one before each ends. */
export function clausesOf(text: string): { clause: string; after: number }[] {
  const breaks = [...text.matchAll(BETWEEN)].map(({ index }) => index);
  return text.split(BETWEEN, MAX_CLAUSES).map((clause, at) => ({ clause, after: breaks[at - 1] ?? 0 }));
}

/** Whether the whole message gives up what is in hand. */
export function cancels({ text, openCard, scope }: Pick<UnderstandRequest, "text" | "openCard" | "scope">): boolean {
  const clauses = text.split(/[,.;!]/).map(plain);
  if (CANCELS.test(plain(text))) return true;
  if (clauses.some((clause) => CANCELS.test(clause))) {
    return clauses.every((clause) => CANCELS.test(clause) || isSmallTalk(clause));
  }
  const said = openCard?.fields.length === 0 ? findValue({ expect: "boolean" }, text, scope) : undefined;
  return said?.alone === true && said.value === false;
}
