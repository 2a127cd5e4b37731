import { setImmediate } from "node:timers/promises";
import { plain } from "@/lib/engine/procedures/reading/found";
import { termsOf } from "@/lib/knowledge/search/terms";
import { anyGapWord, anyWord, anywhere } from "@/lib/language/words";
import { subjectOf } from "@/lib/traces/unanswered";

const MAX_WORDS = 12;
/** How many groups a question is compared with. It keeps the work linear. */
const MAX_CANDIDATES = 40;
const VAGUE_WEIGHT = 0.25;
/** Two questions that share one word of two score 0.5, and «envíos a Canarias» is not «envíos a Portugal». */
const ALIKE = 0.6;

const HOW_MUCH = anywhere("howMuch");
const ABOUT_PRICE = new RegExp(`^${anyWord("askingPrice")}$`);
const VAGUE = new RegExp(`^${anyGapWord("vague")}$`);

/** What a question is about: the search's terms for each of its words, and whether it asks a price. */
export type Meaning = { words: { terms: string[]; weight: number }[]; asksPrice: boolean };

export function meaningOf(text: string): Meaning {
  const subject = [...new Set(subjectOf(text).split(" "))].filter((word) => !ABOUT_PRICE.test(word));
  const words = subject.flatMap((word) =>
    termsOf(word).map((terms) => ({ terms, weight: VAGUE.test(word) ? VAGUE_WEIGHT : 1 })),
  );
  return { words: words.slice(0, MAX_WORDS), asksPrice: HOW_MUCH.test(plain(text)) };
}

const weightOf = (words: Meaning["words"]) => words.reduce((sum, { weight }) => sum + weight, 0);

const sharedWith = ({ words }: Meaning, other: Meaning) =>
  words.filter(({ terms }) => other.words.some((word) => word.terms.some((term) => terms.includes(term))));

/** The share of a question's words, from 0 to 1, that another text has too. */
export const overlap = (question: Meaning, other: Meaning): number =>
  weightOf(sharedWith(question, other)) / (weightOf(question.words) || 1);

function likeness(a: Meaning, b: Meaning): number {
  if (a.asksPrice !== b.asksPrice) return 0;
  const total = weightOf(a.words) + weightOf(b.words);
  return total === 0 ? 1 : (weightOf(sharedWith(a, b)) + weightOf(sharedWith(b, a))) / total;
}

export const areAlike = (a: Meaning, b: Meaning): boolean => likeness(a, b) >= ALIKE;

/**
 * Each question joins the group whose first one it is most like, so groups do not drift. Given oldest first, a new
 * question changes no earlier group.
 */
export async function groupQuestions<Item extends { question: string }>(items: Item[]): Promise<Item[][]> {
  type Group = { meaning: Meaning; items: Item[] };
  const groups: Group[] = [];
  const byTerm = new Map<string, Group[]>();
  for (const item of items) {
    await setImmediate();
    const meaning = meaningOf(item.question);
    // A bare «¿cuánto cuesta?» has no terms, and is filed under an empty one.
    const terms = new Set(meaning.words.length > 0 ? meaning.words.flatMap((word) => word.terms) : [""]);
    // The rarest terms come first, since they say the most.
    const holders = [...terms].map((term) => byTerm.get(term) ?? []).sort((a, b) => a.length - b.length);
    const near = new Set(holders.flat());
    const [closest] = [...near]
      .slice(0, MAX_CANDIDATES)
      .map((group) => ({ group, score: likeness(meaning, group.meaning) }))
      .filter(({ score }) => score >= ALIKE)
      .sort((a, b) => b.score - a.score);
    if (closest) {
      closest.group.items.push(item);
      continue;
    }
    const group = { meaning, items: [item] };
    groups.push(group);
    for (const term of terms) byTerm.set(term, [...(byTerm.get(term) ?? []), group].slice(-MAX_CANDIDATES));
  }
  return groups.map((group) => group.items);
}
