import { type AnyColumn, and, sql } from "drizzle-orm";
import { searchVector } from "@/db/schema/conversations";
import { fillerWords } from "@/lib/language/words";

/** Each of `words` begins some word of the text. They hold only letters and digits, so none is a wildcard. */
export const holds = (searchText: AnyColumn, words: string[]) =>
  and(...words.map((word) => sql`' ' || ${searchText} like ${`% ${word}%`}`));

/**
 * Like `holds`, but through the index. Short and filler words such as "de" are not looked up there, since they match
 * most entries.
 */
export function indexHolds(searchText: AnyColumn, words: string[]) {
  const telling = words.filter((word) => word.length > 2 && !fillerWords.has(word));
  const query = (telling.length > 0 ? telling : words).map((word) => `'${word}':*`).join(" & ");
  return and(sql`${searchVector(searchText)} @@ ${query}::tsquery`, holds(searchText, words));
}
