import { AMOUNT, answers, asks, namesRow } from "@/lib/checks/coverage";
import type { Knowledge } from "@/lib/engine/ports";
import { languages, packs } from "@/lib/language/languages";
import { either, listed, wordsOf } from "@/lib/language/text";
import { anywhere } from "@/lib/language/words";

/** On a site, a product's name is in its description and in lists too, and those may rank above its price. */
const PASSAGES = 10;
const [ASKS_PRICE, PRIVACY, PRIVACY_TITLE] = [anywhere("howMuch"), anywhere("privacy"), anywhere("privacyTitle")];

type Passage = Awaited<ReturnType<Knowledge["search"]>>[number];

/** `\b` knows no accents, and would find "ur" in «urólogo». */
const WORD_EDGE = String.raw`(?:(?<![\p{L}\p{M}\d])|(?![\p{L}\p{M}\d]))`;
const shorthand = languages
  .flatMap((language) => packs[language].words.shorthand)
  .map(([{ source }, long]) => [new RegExp(source.replaceAll(String.raw`\b`, WORD_EDGE), "giu"), long] as const);

export const spelledOut = (text: string): string =>
  shorthand.reduce((spelled, [short, long]) => spelled.replace(short, long), text);

const everyday = languages.flatMap((language) =>
  packs[language].words.everyday.map((topic) => ({
    pattern: new RegExp(String.raw`\b${either(topic.asks)}\b`),
    says: listed(topic.says).map((words) => words.replaceAll("_", " ")),
  })),
);

/** «¿A qué hora abren?» as «horario». */
function rewordings(words: string): string[] {
  const topic = everyday.find(({ pattern }) => pattern.test(words));
  return topic?.says.map((said) => words.replace(topic.pattern, said)).filter((other) => other !== words) ?? [];
}

/** It speaks of addresses, phones, emails and hours, but they are the customer's. */
const isPrivacyPolicy = ({ title, text }: Passage) =>
  `${title}|${text.includes("\n") ? text.split("\n", 1) : ""}`
    .split(/[|›·:]| \p{Pd} /u)
    .some((name) => PRIVACY_TITLE.test(wordsOf(name).join(" ")));

/** On a site, the price list's own row is likelier to be current than a post that names a price. */
function withPrice(query: string, fitting: Passage[]): Passage | undefined {
  const priced = fitting.filter(({ text }) => AMOUNT.test(text));
  return (priced[0]?.url && priced.find(({ url, text }) => url && namesRow(query, text))) || priced[0];
}

/** The one passage that can be quoted for a question with no model to judge it, if there is any. */
export async function quotable(knowledge: Knowledge, typed: string) {
  const question = spelledOut(typed);
  const words = wordsOf(question).join(" ");
  for (const query of [question, ...rewordings(words)]) {
    const found = await knowledge.search(query, PASSAGES);
    const fitting = found
      .filter((passage) => PRIVACY.test(words) || !isPrivacyPolicy(passage))
      .filter(({ title, text }) => answers(query, `${title} ${text}`) || asks(query, title));
    const best = (ASKS_PRICE.test(words) && withPrice(query, fitting)) || fitting[0];
    if (best) return best;
  }
  return undefined;
}
