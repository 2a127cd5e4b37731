/** Numbers in words, as they are written. A slash parts the spellings of one. */
export const numbers = {
  /** Counting from zero, for as long as each number is one word. */
  units: `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty`,
  /** From thirty on. */
  tens: "thirty forty fifty sixty seventy eighty ninety",
  /** From two hundred on, where they are one word. */
  hundreds: "",
  scales: {
    hundred: 100,
    thousand: 1e3,
    "lakh/lakhs": 1e5,
    "million/millions": 1e6,
    "crore/crores": 1e7,
    "billion/billions": 1e9,
    trillion: 1e12,
  } as Record<string, number>,
  half: "half",
  // The rest are patterns, with `_` for a space.
  /** Stands for a number before a scale. */
  beforeScale: "half_a a",
  andHalf: "and_a_half",
  /** Joins only what belongs together, so that "between two and three" is two numbers. */
  joints: "(?<=hundred|thousand)_and_",
  /** Before these scales a point is a decimal one: "1.125 million". */
  decimalScales: "illion",
};
