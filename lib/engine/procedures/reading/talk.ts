import { anyWord, anywhere } from "@/lib/language/words";
import { plain } from "./found";

const AGREES = `(?:${anyWord("yes")}|${anyWord("agrees")})`;
const AGREEMENT = new RegExp(String.raw`\b${AGREES}\b`, "g");
const COURTESY = new RegExp(String.raw`\b${anyWord("courtesy")}\b`, "g");
const ASKS = new RegExp(String.raw`^(?:${anyWord("and")} )?${anyWord("asks")}\b`);
const OBJECTS = anywhere("objects");

/** Whether a message says yes and nothing else: «sí, confirmo», "ok, go ahead". */
export function onlyAgrees(text: string): boolean {
  const words = plain(text.replace(/[👍👌✅]/gu, " ok "));
  const rest = words.replace(COURTESY, "").trim();
  return !/[?¿]/.test(text) && rest !== "" && rest.replace(AGREEMENT, "").trim() === "";
}

/** Many people leave out the question mark. */
export const isQuestion = (text: string): boolean => /[?¿]/.test(text) || ASKS.test(plain(text));

/** "Why do you need that?", "that's too expensive". */
export const isObjection = (text: string): boolean => OBJECTS.test(plain(text));
