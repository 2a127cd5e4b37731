import { eq, type SQL } from "drizzle-orm";
import { db } from "@/db/client";
import { inSeconds } from "@/db/columns";
import type { Database } from "@/db/connection";
import { prepared, slot, slots, splitCondition, withSlots } from "@/db/prepared";
import type { ConversationRow, Locked } from "@/db/schema/conversations";
import { conversations } from "@/db/schema/conversations";
import { type Change, changeOf, changes } from "@/lib/conversations/live/changes";
import { texts } from "@/lib/language/texts";
import { notFound } from "@/lib/platform/errors";
import { mayBeSummarised, noteChanged } from "@/lib/traces/stale-summaries";
import { searchTextOf } from "./search-text";

export const conversationNotFound = () => notFound(texts.conversations.theConversation);

export const LEASE_SECONDS = 15;

export const leaseDeadline = inSeconds(LEASE_SECONDS);

const selectLocked = prepared((database, where: string) =>
  database.select().from(conversations).where(withSlots(where)).for("update"),
);

const updateColumns = prepared((database, columns: (keyof ConversationRow)[]) =>
  database
    .update(conversations)
    .set({ ...slots(conversations, columns), ...(columns.includes("leaseId") && { leaseUntil: leaseDeadline }) })
    .where(eq(conversations.id, slot("id")))
    .returning({ notified: changes.notifyOf(slot("change")) }),
);

async function writeBack({ tx, row }: Locked, before: ConversationRow): Promise<Change | undefined> {
  row.searchText = searchTextOf(row.user?.name, row.user?.email, row.user?.id, row.contactEmail);
  const changed = (Object.keys(row) as (keyof ConversationRow)[]).filter((column) => row[column] !== before[column]);
  if (changed.length === 0) return undefined;
  const change = changeOf(row, before);
  if (mayBeSummarised(row)) await noteChanged(tx, [row.id]);
  await updateColumns(tx, { ...row, change: JSON.stringify(change) }, changed);
  return change;
}

/**
 * Every change to a conversation goes through here: one transaction, under its row lock, announced on commit.
 * `which` is a condition, or a function that finds or creates the row inside the transaction.
 */
export async function withConversation<Result>(
  which: SQL | undefined | ((tx: Database) => Promise<ConversationRow | undefined>),
  work: (locked: Locked) => Promise<Result>,
): Promise<Result> {
  const { result, change } = await db().transaction(async (tx) => {
    const before = await (typeof which === "function" ? which(tx) : lockRow(tx, which));
    if (!before) throw conversationNotFound();
    const locked = { tx, row: { ...before } };
    return { result: await work(locked), change: await writeBack(locked, before) };
  });
  if (change) changes.emit(change);
  return result;
}

export async function lockRow(tx: Database, which: SQL | undefined): Promise<ConversationRow | undefined> {
  const [row] = which ? await selectLocked(tx, ...splitCondition(which)) : [];
  return row;
}

export const byId = (conversationId: string) => eq(conversations.id, conversationId);
