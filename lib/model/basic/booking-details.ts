import type { Locale } from "@/lib/definition/template/filters";
import type { Values } from "@/lib/definition/template/render";
import type { Slot } from "@/lib/engine/ports";
import { findValue } from "@/lib/engine/procedures/read-value";
import { isNegated, plain } from "@/lib/engine/procedures/reading/found";
import { packs } from "@/lib/language/languages";
import { listed, plainText } from "@/lib/language/text";
import { anyWord, anywhere } from "@/lib/language/words";
import { valuesIn, wantsStory } from "./read-values";

const [HOUR, PEOPLE] = [anywhere("hour"), anywhere("people")];
const TIME = new RegExp(String.raw`(?<![\p{L}\d:])${anyWord("atTime")}(?![\p{L}\d])`, "giu");
// The number of "book for 4 May" or «reservar para 4/5» is a day's.
const COUNT = String.raw`(\d{1,3})(?![\d/:.-]\d|\d| de )`;
const PARTY = new RegExp(String.raw`\b${anyWord("party").replaceAll("#", COUNT)}\b`, "g");

export const wantsTime = (slot: Slot): boolean =>
  slot.expect === "text" && HOUR.test(plain(slot.question)) && !wantsStory(slot);
const wantsParty = (slot: Slot) => slot.expect === "number" && PEOPLE.test(plain(slot.question));

/** «Mesa para dos» as "mesa para 2". Only in the customer's language: «dos» and "once" are words in others. */
function withDigits(text: string, { spoken, language }: Locale): string {
  const units = listed(plainText(packs[spoken ?? language].numbers.units)).map((unit) => unit.split("/"));
  return plainText(text).replace(/\p{L}+|['’]/gu, (word) => {
    const number = units.findIndex((spellings) => spellings.includes(word));
    // «Una» is more often an article.
    return number > 1 ? String(number) : word.replace(/['’]/, " ");
  });
}

const onlyOne = <Item>(items: Item[]) => (items.length === 1 ? items[0] : undefined);

/**
 * What a text fills in on a form: `valuesIn`, and also the party, the day and the time of "a table for 4 tomorrow at
 * 8". Those are a guess, so they are only for fields that the customer sees before sending.
 */
export function valuesForForm(slots: Slot[], text: string, locale: Locale): Values {
  const values = valuesIn(slots, text, locale);
  if (isNegated(text)) return values;
  const [party, day, time] = [wantsParty, ({ expect }: Slot) => expect === "date", wantsTime].map((wants) =>
    onlyOne(slots.filter(wants)),
  );
  const hour = onlyOne(text.match(TIME) ?? []);
  const rest = withDigits(text.replace(TIME, " ").replace(/(?<!\S)\S+@\S+|\+?\d(?: ?\d){6,}/g, " "), locale);
  const [said, ...numbers] = onlyOne([...rest.matchAll(PARTY)]) ?? [];
  const dateIn = (words: string) => day && findValue(day, words, locale)?.value;
  const date = dateIn(party && said ? rest.replace(said, " ") : rest);
  // If the day is gone once the party is taken out, the number was the day's.
  const count = date || !dateIn(rest) ? numbers.find(Boolean) : undefined;
  // A number in words can be nothing else on such a form.
  const asked = /^\d+$/.test(plain(rest)) && !/\d/.test(text) ? plain(rest) : count;
  return {
    ...(day && date !== undefined && { [day.variable]: date }),
    ...values,
    ...(party && asked && { [party.variable]: Number(asked) }),
    ...(time && hour && { [time.variable]: hour }),
  };
}
