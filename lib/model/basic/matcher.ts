import { fillerWords, wordsOf } from "@/lib/definition/words";

type Vector = Map<string, number>;

const FILLER_WEIGHT = 0.3;

/** Each word counts whole and by its runs of letters, which match across endings and typing slips. */
function featuresOf(text: string): Vector {
  const features: Vector = new Map();
  for (const word of wordsOf(text)) {
    if (fillerWords.has(word)) {
      features.set(word, FILLER_WEIGHT);
      continue;
    }
    const padded = `<${word}>`;
    const runs = [3, 4].flatMap((size) =>
      Array.from({ length: padded.length - size + 1 }, (_, at) => padded.slice(at, at + size)),
    );
    features.set(`${word.slice(0, 5)}*`, 0.6);
    for (const run of runs) features.set(`_${run}`, 1 / Math.sqrt(runs.length));
  }
  return features;
}

function unit(vector: Vector): Vector {
  const length = Math.sqrt([...vector.values()].reduce((sum, weight) => sum + weight * weight, 0)) || 1;
  return new Map([...vector].map(([feature, weight]) => [feature, weight / length]));
}

function sum(vectors: Vector[]): Vector {
  const total: Vector = new Map();
  for (const [feature, weight] of vectors.flatMap((vector) => [...vector]))
    total.set(feature, (total.get(feature) ?? 0) + weight);
  return total;
}

function dot(a: Vector, b: Vector): number {
  let total = 0;
  for (const [feature, weight] of a) total += weight * (b.get(feature) ?? 0);
  return total;
}

export type Match<Item> = { item: Item; score: number };

/** Ranks items by how much a text resembles their phrases, from 0 to 1, best first. */
export function createMatcher<Item extends { phrases: string[] }>(items: Item[]): (text: string) => Match<Item>[] {
  const raw = items.map((item) => ({ item, phrases: item.phrases.map(featuresOf) }));
  const spread = sum(raw.map(({ phrases }) => new Map([...sum(phrases).keys()].map((feature) => [feature, 1]))));
  // A feature that many items share tells them apart less.
  const rarity = (feature: string) => Math.log(1 + (items.length + 1) / (spread.get(feature) ?? 1));
  const weigh = (vector: Vector) =>
    unit(new Map([...vector].map(([feature, weight]) => [feature, weight * rarity(feature)])));

  const known = raw.map(({ item, phrases }) => {
    const vectors = phrases.map(weigh);
    return { item, vectors, centre: unit(sum(vectors)) };
  });
  return (text) => {
    const query = weigh(featuresOf(text));
    const scored = known.map(({ item, vectors, centre }) => {
      const nearest = Math.max(0, ...vectors.map((vector) => dot(vector, query)));
      return { item, score: 0.7 * dot(query, centre) + 0.3 * nearest };
    });
    return scored.sort((a, b) => b.score - a.score);
  };
}
