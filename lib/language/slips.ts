const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
/** Below this, another first letter nearly always makes another word: "hats", "cats". */
const LONG_WORD = 6;

/** What a plain word would be but for one slip: two letters swapped, or one missing, extra or wrong. */
export function slipsOf(word: string): Set<string> {
  const slips = [...word].flatMap((letter, at) => {
    const [before, after] = [word.slice(0, at), word.slice(at + 1)];
    const swapped = before + after.slice(0, 1) + letter + after.slice(1);
    const changed = LETTERS.flatMap((other) => [before + other + after, before + other + letter + after]);
    return [swapped, ...(at > 0 || word.length >= LONG_WORD ? [before + after, ...changed] : [])];
  });
  return new Set([...slips, ...LETTERS.map((last) => word + last)].filter((slip) => slip !== word));
}
