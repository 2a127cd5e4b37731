/** The dot of `S/.`, `Bs.`, `Dra.`, `aprox.` or a list's `2.` ends no sentence. */
const ABBREVIATION = String.raw`/|(?<!\p{L})(?:(?!(?:No|Sí|Ok|Yes)\.)\p{Lu}\p{Ll}{0,2}|aprox|approx)|(?:^|\n) {0,8}\d{1,2}`;
const SENTENCE_END = new RegExp(String.raw`(?<=(?:[!?…]|\.(?<!(?:${ABBREVIATION})\.))[*_»”")]{0,2}\s|[\n。！？])`, "u");

/** Each with the space that follows it, so that together they are the text. */
export const sentencesOf = (text: string): string[] => text.split(SENTENCE_END);

/** A text that is still being written, up to the end of its last whole sentence. */
export const wholeSentences = (text: string): string => sentencesOf(`${text}x`).slice(0, -1).join("");
