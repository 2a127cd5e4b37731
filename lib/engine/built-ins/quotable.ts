import { AMOUNT, answers, asks } from "@/lib/checks/coverage";
import type { Knowledge } from "@/lib/engine/ports";
import { languages, packs } from "@/lib/language/languages";
import { either, listed, wordsOf } from "@/lib/language/text";
import { anywhere } from "@/lib/language/words";

/** On a site, a product's name is in its description and in lists too, and those may rank above its price. */
const PASSAGES = 10;
const ASKS_PRICE = anywhere("howMuch");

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

/** The one passage that can be quoted for a question with no model to judge it, if there is any. */
export async function quotable(knowledge: Knowledge, question: string) {
  const words = wordsOf(question).join(" ");
  for (const query of [question, ...rewordings(words)]) {
    const found = await knowledge.search(query, PASSAGES);
    const fitting = found.filter(({ title, text }) => answers(query, `${title} ${text}`) || asks(query, title));
    const best = (ASKS_PRICE.test(words) && fitting.find(({ text }) => AMOUNT.test(text))) || fitting[0];
    if (best) return best;
  }
  return undefined;
}
