import { type Column, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Page } from "@/lib/protocol/conversation";
import { parse } from "./parse";

export const pageQuerySchema = z.object({
  cursor: z.string().max(300).optional(),
  limit: z.coerce.number().int().min(1).max(200).default(50),
});
export type PageQuery = z.infer<typeof pageQuerySchema>;

export const pageSchema = <Item extends z.ZodType>(item: Item) =>
  z.object({ data: z.array(item), nextCursor: z.string().nullable() });

/** `rows` were fetched with `limit + 1`: the spare one tells whether more follow. */
export function toPage<Row, Item>(
  rows: Row[],
  { limit }: PageQuery,
  cursorOf: (row: Row) => string,
  view: (row: Row) => Item,
): Page<Item> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { data: rows.slice(0, limit).map(view), nextCursor: last === undefined ? null : cursorOf(last) };
}

/** For a list that is short by nature. */
export const wholePage = <Item>(data: Item[]): Page<Item> => ({ data, nextCursor: null });

/** The cursor of a list ordered by time, then id. */
export const timeCursor = (at: Date, id: string) => `${at.getTime()}.${id}`;

const timeCursorSchema = z.object({ cursor: z.string().regex(/^\d{1,13}\.[\w-]+$/) });

export function readTimeCursor(cursor: string): { at: Date; id: string } {
  const [time, id = ""] = parse(timeCursorSchema, { cursor }).cursor.split(".");
  return { at: new Date(Number(time)), id };
}

/** The condition for the rows after `page.cursor`, in a list that is newest first. */
export function olderThan({ cursor }: PageQuery, time: Column, id: Column): SQL | undefined {
  if (!cursor) return undefined;
  const last = readTimeCursor(cursor);
  return sql`(${time}, ${id}) < (${last.at.toISOString()}::timestamptz, ${last.id})`;
}
