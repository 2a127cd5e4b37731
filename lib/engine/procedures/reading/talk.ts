import { sentencesOf } from "@/lib/checks/sentences";
import { anyWord, anywhere } from "@/lib/language/words";
import { plain } from "./found";

const AGREES = `(?:${anyWord("yes")}|${anyWord("agrees")})`;
const AGREEMENT = new RegExp(String.raw`\b${AGREES}\b`, "g");
const COURTESY = new RegExp(String.raw`\b${anyWord("courtesy")}\b`, "g");
const ASKS = new RegExp(String.raw`^(?:${anyWord("and")} )?${anyWord("asks")}\b`);
const OPENS_AGREEING = new RegExp(String.raw`^(?:${AGREES}\b|${anyWord("courtesy")}$)`);
const [OBJECTS, HOW_MUCH, CONDITION] = [anywhere("objects"), anywhere("howMuch"), anywhere("condition")];
const ANYTHING_ELSE = anywhere("anythingElse");
const CORRECTING = [anywhere("corrects"), anywhere("wrong"), anywhere("other")];

/** Whether a message says yes and nothing else: «sí, confirmo», "ok, go ahead". */
export function onlyAgrees(text: string): boolean {
  const words = plain(text.replace(/[👍👌✅]/gu, " ok "));
  const rest = words.replace(COURTESY, "").trim();
  return !/[?¿]/.test(text) && rest !== "" && rest.replace(AGREEMENT, "").trim() === "";
}

/** Many people leave out the question mark. */
export const isQuestion = (text: string): boolean => /[?¿]/.test(text) || ASKS.test(plain(text));

/** Whether a reply ends in a question that wants an answer, which "anything else?" does not. */
export const asksBack = (reply: string): boolean =>
  sentencesOf(reply)
    .slice(-2)
    .some((sentence) => /\?(?!\w)/.test(sentence) && !ANYTHING_ELSE.test(plain(sentence)));

/** "Why do you need that?", "that's too expensive". */
export const isObjection = (text: string): boolean => OBJECTS.test(plain(text));

/** Whether the words may be taking back something said earlier. */
export const mayCorrect = (text: string): boolean => CORRECTING.some((cue) => cue.test(plain(text)));

/** «Si es gratis» and "yes, but…" are not a yes. */
export const isConditional = (text: string): boolean => CONDITION.test(plain(text));

/** Whether words at a confirm leave its details as they are: «sí, agéndala», "thanks", "how much is it?". */
export function changesNothing(text: string): boolean {
  const isAside = OPENS_AGREEING.test(plain(text)) || HOW_MUCH.test(plain(text));
  return isAside && !mayCorrect(text) && !isConditional(text);
}
