import { sql } from "drizzle-orm";
import { db } from "@/db/client";
import { type Counts, MAX_COUNT, type View } from "@/lib/inbox/vocabulary";
import type { Actor } from "@/lib/workspaces/actor";
import { inOrder, select } from "./filters";
import { unreadIn } from "./unread";

type Row = { id: string; isUnread: boolean };

function firstIn(actor: Actor, view: View): Promise<Row[]> {
  const first = inOrder(select(actor, { view, limit: MAX_COUNT }))
    .limit(MAX_COUNT)
    .as("first");
  const isUnread = sql<boolean>`${unreadIn(first.id, actor)} > 0`;
  return db().select({ id: first.id, isUnread }).from(first);
}

function tally(rows: Row[]) {
  const distinct = [...new Map(rows.map((row) => [row.id, row])).values()].slice(0, MAX_COUNT);
  return { total: distinct.length, unread: distinct.filter(({ isUnread }) => isUnread).length };
}

export async function countConversations(actor: Actor): Promise<Counts> {
  const [waiting, approvals, mine, human, overdue] = await Promise.all([
    firstIn(actor, "waiting"),
    firstIn(actor, "approvals"),
    firstIn(actor, "mine"),
    firstIn(actor, "human"),
    firstIn(actor, "overdue"),
  ]);
  return {
    waiting: tally(waiting),
    approvals: tally(approvals),
    mine: tally(mine),
    human: tally(human),
    overdue: tally(overdue),
    needsTeam: tally([...waiting, ...approvals]),
  };
}
