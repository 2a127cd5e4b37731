/** One passage that holds a term, in 32 bits: its position (17), how often it has the term (4) and its words (11). */
export const posting = (position: number, count: number, words: number): number =>
  position * 2 ** 15 + Math.min(count, 15) * 2 ** 11 + Math.min(words, 2047);

export function packPostings(postings: number[]): string {
  const bytes = Buffer.alloc(postings.length * 4);
  for (const [index, value] of postings.entries()) bytes.writeUInt32LE(value, index * 4);
  return bytes.toString("base64");
}

export const countPostings = (packed: string): number => Buffer.byteLength(packed, "base64") / 4;

export function eachPosting(packed: string, visit: (position: number, count: number, words: number) => void): void {
  const bytes = Buffer.from(packed, "base64");
  for (let offset = 0; offset < bytes.length; offset += 4) {
    const value = bytes.readUInt32LE(offset);
    visit(value >>> 15, (value >>> 11) & 15, value & 2047);
  }
}
