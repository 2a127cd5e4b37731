import { wordsOf } from "@/lib/language/text";
import { fillerWords } from "@/lib/language/words";

type Stemmer = (word: string) => string;
type Vector = Map<string, number>;

/** The prefix of features that come from meaningful words, as opposed to filler such as «quiero una». */
const TOPIC = "#";

/** A word counts by its runs of letters, which match across endings and typing slips. */
function featuresOf(text: string, stem: Stemmer): Vector {
  const features: Vector = new Map();
  let previous = "";
  for (const word of wordsOf(text)) {
    features.set(`${previous} ${stem(word)}`, 0.3);
    previous = stem(word);
    if (fillerWords.has(word)) {
      features.set(word, 0.6);
      continue;
    }
    const padded = `<${word}>`;
    const runs = [3, 4].flatMap((size) =>
      Array.from({ length: padded.length - size + 1 }, (_, at) => padded.slice(at, at + size)),
    );
    for (const run of runs) features.set(TOPIC + run, 1 / Math.sqrt(runs.length));
  }
  return features;
}

function unit(vector: Vector): Vector {
  const length = Math.sqrt([...vector.values()].reduce((sum, weight) => sum + weight * weight, 0)) || 1;
  return new Map([...vector].map(([feature, weight]) => [feature, weight / length]));
}

function sum(vectors: Vector[]): Vector {
  const total: Vector = new Map();
  for (const vector of vectors)
    for (const [feature, weight] of vector) total.set(feature, (total.get(feature) ?? 0) + weight);
  return total;
}

/** Multiplies a query by each of many vectors, touching only those that share a feature with it. */
function indexVectors(vectors: Vector[]): (query: Vector) => number[] {
  const postings = new Map<string, [at: number, weight: number][]>();
  for (const [at, vector] of vectors.entries()) {
    for (const [feature, weight] of vector) {
      if (!postings.has(feature)) postings.set(feature, []);
      postings.get(feature)?.push([at, weight]);
    }
  }
  return (query) => {
    const products = vectors.map(() => 0);
    for (const [feature, weight] of query) {
      for (const [at, other] of postings.get(feature) ?? []) products[at] = (products[at] ?? 0) + weight * other;
    }
    return products;
  };
}

const topicOf = (vector: Vector) => unit(new Map([...vector].filter(([feature]) => feature.startsWith(TOPIC))));

/** Both run from 0 to 1. `topic` leaves out «quiero una…», so it tells whether the text is about the item at all. */
export type Match<Item> = { item: Item; score: number; topic: number };

/** Ranks items by how much a text resembles their phrases, best first. */
export function createMatcher<Item extends { phrases: string[] }>(
  items: Item[],
  stem: Stemmer,
): (text: string) => Match<Item>[] {
  const raw = items.map((item) => item.phrases.map((phrase) => featuresOf(phrase, stem)));
  const spread = sum(raw.map((phrases) => new Map([...sum(phrases).keys()].map((feature) => [feature, 1]))));
  // A feature that many items share tells them apart less.
  const rarity = (feature: string) => Math.log(1 + (items.length + 1) / (spread.get(feature) ?? 1)) ** 0.7;
  const weigh = (vector: Vector) =>
    unit(new Map([...vector].map(([feature, weight]) => [feature, weight * rarity(feature)])));

  const phrases = raw.map((vectors) => vectors.map(weigh));
  const toCentres = indexVectors(phrases.map((vectors) => unit(sum(vectors))));
  const toPhrases = indexVectors(phrases.flat());
  const toTopics = indexVectors(phrases.flat().map(topicOf));

  return (text) => {
    const query = weigh(featuresOf(text, stem));
    const [centres, whole, topics] = [toCentres(query), toPhrases(query), toTopics(topicOf(query))];
    const matches = items.map((item, at) => {
      const nearest = (products: number[]) => Math.max(0, ...products.splice(0, item.phrases.length));
      return { item, score: 0.85 * (centres[at] ?? 0) + 0.15 * nearest(whole), topic: nearest(topics) };
    });
    return matches.sort((a, b) => b.score - a.score);
  };
}
