import { coverage } from "@/lib/checks/coverage";
import type { Locale } from "@/lib/definition/template/filters";
import type { Values } from "@/lib/definition/template/render";
import type { Slot } from "@/lib/engine/ports";
import { mentionedValues } from "@/lib/engine/procedures/card-slots";
import { findValue } from "@/lib/engine/procedures/read-value";
import { isNegated, plain } from "@/lib/engine/procedures/reading/found";
import { plainText, wordsOf } from "@/lib/language/text";
import { anyWord, anywhere, fillerWords, wordSet } from "@/lib/language/words";

const [CODE, NAME, ADDRESS, STORY] = [anywhere("code"), anywhere("name"), anywhere("address"), anywhere("story")];
const KINDS = wordSet("kinds");
const NOT_A_CODE = new RegExp(
  `^(?:${(["yes", "no", "greeting", "courtesy", "corrects", "wrong", "hedges", "chatter"] as const).map(anyWord).join("|")})$`,
);
// «Calle y número» asks for more than a number.
const BESIDES_CODE = new RegExp(
  String.raw`\b(?:${anyWord("address")}|${anyWord("story")})\b|${anyWord("name")} ${anyWord("and")} `,
);
const GIVES_NAME = new RegExp(String.raw`\b${anyWord("givesName")} `);
const ENDS_IN_STATE = new RegExp(String.raw`\b${anyWord("states")}$`);
const IS = new RegExp(String.raw`(?:\b${anyWord("is")}|:) `);
const LEAD_IN = new RegExp(`^${anyWord("leadsIn")} `);
const THANKS_AFTER = new RegExp(String.raw`,\s*${anyWord("courtesy")}[.!]?$`, "i");
const AND_MORE = new RegExp(String.raw`\s*[,;.!]|\s${anyWord("and")}\s[a-z]|\s\S*[@\d]`);

const topicOf = ({ question, variable }: Slot) => `${question} ${variable.replaceAll("_", " ")}`;

/** Whether a free-text question is after a code or a reference, and not after a sentence. */
export const wantsCode = (slot: Slot): boolean =>
  slot.expect === "text" && CODE.test(plain(topicOf(slot))) && !BESIDES_CODE.test(plain(slot.question));

export const wantsName = (slot: Slot): boolean => NAME.test(plain(topicOf(slot)));
export const wantsAddress = (slot: Slot): boolean => ADDRESS.test(plain(topicOf(slot)));
export const wantsStory = (slot: Slot): boolean => STORY.test(plain(topicOf(slot)));

/** The one word of a text that looks like a code. */
export function codeIn(text: string, isAsked: boolean): string | undefined {
  const words = text.split(/[\s,;:]+/).flatMap((word) => /[#\p{L}\d](?:.*[\p{L}\d])?/u.exec(word.slice(0, 200)) ?? []);
  const isWord = (word: string) => word.includes("@") || fillerWords.has(plain(word)) || NOT_A_CODE.test(plain(word));
  if (isAsked && words.length === 1) return words.find((word) => !isWord(word));
  if (isNegated(text)) return undefined;
  // A phone number, or a code that is read out in groups: «ABC 123».
  const groups = /(?<!\S)(?:\+?\d+|[A-Z]{2,4})(?: \d+)+(?![^\s.,])/.exec(text)?.[0];
  if (isAsked && groups && !isWord(groups.split(" ")[0] ?? "")) return groups;
  const isShouted = text === text.toUpperCase();
  const looksLikeOne = (word: string) =>
    word.length >= 3 && (/\d/.test(word) || (!isShouted && word.length >= 5 && word === word.toUpperCase()));
  const codes = words.filter((word) => !isWord(word) && looksLikeOne(word));
  // The number in «lo compré en 2024» is no code.
  const isInSentence = isAsked && /^\d{1,4}$/.test(codes[0] ?? "") && !CODE.test(plain(text));
  const others = words.filter((word) => !isWord(word) && !codes.includes(word) && !KINDS.has(plain(word)));
  if (codes.length === 1) return isInSentence && others.length > 0 ? undefined : codes[0];
  const stated = isAsked && codes.length === 0 && CODE.test(plain(text)) ? after(IS, text) : undefined;
  return stated && !/\s/.test(stated) ? codeIn(stated, true) : undefined;
}

/** What follows a pattern, as it was written. Accents and opening capitals are ignored, and no letter moves. */
function after(pattern: RegExp, written: string): string | undefined {
  const text = written.normalize();
  const match = pattern.exec(
    text.replace(/(?<=^|[.,!] )[A-Z]|\P{ASCII}/gu, (letter) => plainText(letter).padEnd(2).slice(0, letter.length)),
  );
  return match ? text.slice(match.index + match[0].length).replace(/[.!\s]$/, "") : undefined;
}

/** «Calle Luna 5» out of «vivo en Calle Luna 5, gracias». */
export function withoutFrame(text: string): string {
  const bare = text.trim().replace(THANKS_AFTER, "");
  return after(LEAD_IN, bare) || bare;
}

/** «Soy propietario» gives no name, so after «soy» one needs its capital unless it was asked for. */
function nameIn(text: string, isAsked: boolean): string | undefined {
  const rest = after(GIVES_NAME, text);
  if (!rest) return undefined;
  const lead = plain(text.normalize().slice(0, text.normalize().lastIndexOf(rest)));
  return !isAsked && /^\p{Ll}/u.test(rest) && ENDS_IN_STATE.test(lead) ? undefined : rest.split(AND_MORE)[0];
}

/** The value in «mi dirección es Calle 5» or «me llamo Ana», for the question that those words name. */
export function statedText(slot: Slot, text: string, isAsked = false): string | undefined {
  if (wantsCode(slot)) return isAsked || isNamed(slot, text) ? codeIn(text, isAsked) : undefined;
  if (wantsName(slot)) return nameIn(text, isAsked);
  const value = after(IS, text);
  const subject = value && text.normalize().slice(0, text.normalize().lastIndexOf(value));
  return subject && coverage(subject.replace(/\S+\s*$/, ""), topicOf(slot)) === 1 ? value : undefined;
}

const isNamed = (slot: Slot, text: string) => coverage(topicOf(slot), text) > 0;

/** The question that a text names, by more of its words than any other's. */
export function namedSlot<Named extends Slot>(slots: Named[], text: string): Named | undefined {
  const scores = slots.map((slot) =>
    coverage(text, [topicOf(slot), ...(slot.options ?? []).map(({ label }) => label)].join(" ")),
  );
  const best = Math.max(...scores);
  return best > 0 && scores.indexOf(best) === scores.lastIndexOf(best) ? slots[scores.indexOf(best)] : undefined;
}

/** The values in a sentence that can belong to only one of these questions. */
export function valuesIn(slots: Slot[], text: string, locale: Locale): Values {
  const found = slots.flatMap((slot): [string, unknown][] => {
    if (slot.expect === "text") return [[slot.variable, statedText(slot, text)]];
    const isOnlyDate = slot.expect === "date" && slots.filter(({ expect }) => expect === "date").length === 1;
    // A number could be anything, so the words must say which it is.
    const isMeant = isOnlyDate || (slot.expect === "number" && namedSlot(slots, text) === slot);
    return isMeant ? [[slot.variable, findValue(slot, text.replace(/(?<!\S)\S+@\S+/g, ""), locale)?.value]] : [];
  });
  const own = found.filter(
    ([name, value]) => value && !found.some(([other, same]) => other !== name && same === value),
  );
  return { ...Object.fromEntries(own), ...mentionedValues(slots, text, locale) };
}

/** Whether a text says anything besides those values and the little words around them. */
export function saysMore(text: string, values: Values, slots: Slot[]): boolean {
  const known = [...Object.values(values), ...slots.map(topicOf)].join(" ");
  const rest = wordsOf(text).filter((word) => !fillerWords.has(word) && !NOT_A_CODE.test(word));
  return rest.filter((word) => coverage(word, known) === 0).length > 1;
}
