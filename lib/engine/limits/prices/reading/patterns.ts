/** Alternatives separated by white space, longest first. In one of them, `_` stands for a space. */
export const oneOf = (list: string): string =>
  `(?:${list
    .trim()
    .split(/\s+/)
    .sort((a, b) => b.length - a.length)
    .join("|")
    .replaceAll("_", " ")})`;

export const WORD_START = String.raw`(?<![\p{L}\d])`;
export const WORD_END = String.raw`(?![\p{L}\d])`;

/** Matches what starts at a position. Like `behind`, it is tried there only, so long texts cost no more. */
export function ahead(source: string, flags = "i") {
  const pattern = new RegExp(source, `uy${flags}`);
  return (text: string, position: number) => {
    pattern.lastIndex = position;
    return pattern.exec(text)?.[0];
  };
}

/** Matches what ends at a position. */
export function behind(source: string, flags = "i") {
  const pattern = new RegExp(`(?<=(${source}))`, `uy${flags}`);
  return (text: string, position: number) => {
    pattern.lastIndex = position;
    return pattern.exec(text)?.[1];
  };
}
