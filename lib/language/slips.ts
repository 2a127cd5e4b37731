const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
/** Below this, another first letter nearly always makes another word: "hats", "cats". */
const LONG_WORD = 6;

/** What a plain word would be but for one slip, likeliest first: two letters swapped, or one missing, extra or wrong. */
export function slipsOf(word: string): string[] {
  const places = [...word, ""].map((letter, at) => ({ before: word.slice(0, at), letter, after: word.slice(at + 1) }));
  const inner = places.slice(word.length >= LONG_WORD ? 0 : 1);
  const slips = [
    ...places.map(({ before, letter, after }) => before + after.slice(0, 1) + letter + after.slice(1)),
    ...inner.flatMap(({ before, letter, after }) => LETTERS.map((missing) => before + missing + letter + after)),
    ...inner.flatMap(({ before, after }) => ["", ...LETTERS].map((right) => before + right + after)),
  ];
  return [...new Set(slips)].filter((slip) => slip !== word);
}
