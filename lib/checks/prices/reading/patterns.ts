import type { Work } from "@/lib/checks/prices/pace";
import type { PriceWords } from "@/lib/language/pack";
import { listed } from "@/lib/language/text";
import { inEvery } from "@/lib/language/words";

/** Alternatives separated by white space, longest first. In one of them, `_` stands for a space. */
export const oneOf = (list: string): string =>
  `(?:${[...new Set(listed(list))]
    .sort((a, b) => b.length - a.length)
    .join("|")
    .replaceAll("_", " ")})`;

export type List = { [Name in keyof PriceWords]: PriceWords[Name] extends string ? Name : never }[keyof PriceWords];

/** Some lists of price words, from every language. */
export const listOf = (...names: List[]): string =>
  inEvery(({ prices }) => names.map((name) => prices[name]).join(" "));

/** The source of a pattern that matches any entry of those lists. */
export const wordIn = (...names: List[]): string => oneOf(listOf(...names));

export const WORD_START = String.raw`(?<![\p{L}\d])`;
export const WORD_END = String.raw`(?![\p{L}\d])`;

const uncompiled: RegExp[] = [];

/** A pattern for `compilePatterns` to prepare. */
export function slowToCompile(source: string, flags = ""): RegExp {
  const pattern = new RegExp(source, flags);
  uncompiled.push(pattern);
  return pattern;
}

/**
 * Left to their first use, the patterns would all compile at once and hold the process up. V8 compiles each on its
 * first and second use, and apart for texts in and beyond Latin-1.
 */
export function* compilePatterns(): Work {
  for (let pattern = uncompiled.pop(); pattern; pattern = uncompiled.pop()) {
    for (const text of ["a", "a", "€"]) text.search(pattern);
    yield;
  }
}

/** Any entry of a list as whole words, in a text that has been through `fold`. */
export const anyOf = (name: List) => slowToCompile(`\\b${wordIn(name)}\\b`);

/** Matches what starts at a position. Like `behind`, it is tried there only, so long texts cost no more. */
export function ahead(source: string, flags = "i") {
  const pattern = slowToCompile(source, `uy${flags}`);
  return (text: string, position: number) => {
    pattern.lastIndex = position;
    return pattern.exec(text)?.[0];
  };
}

/** Matches what ends at a position. */
export function behind(source: string, flags = "i") {
  const pattern = slowToCompile(`(?<=(${source}))`, `uy${flags}`);
  return (text: string, position: number) => {
    pattern.lastIndex = position;
    return pattern.exec(text)?.[1];
  };
}
