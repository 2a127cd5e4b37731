import { and, lte, type SQL, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { conversations, type Locked } from "@/db/schema/conversations";
import { askSatisfaction } from "@/lib/channels/ask-satisfaction";
import { byId, lockRow, withConversation } from "@/lib/conversations/store/lock";
import { recordActivity } from "@/lib/conversations/store/record-activity";
import { DAY_MS } from "@/lib/definition/template/dates";
import { texts } from "@/lib/language/texts";
import { notifyOverdue, notifyWoken } from "@/lib/notifications/notify";
import { AppError, invalid } from "@/lib/platform/errors";
import { log } from "@/lib/platform/log";
import type { Actor } from "@/lib/workspaces/actor";
import { MAX_SNOOZE_DAYS } from "./vocabulary";

/** Takes a conversation out of the working views until then or, with null, brings it back. */
export async function snooze(locked: Locked, { name: author }: Actor, until: string | null): Promise<void> {
  const { row } = locked;
  if (until === null) {
    if (row.snoozedUntil) await recordActivity(locked, { kind: "woken", author });
    row.snoozedUntil = null;
    return;
  }
  const ahead = Date.parse(until) - Date.now();
  if (ahead <= 0 || ahead > MAX_SNOOZE_DAYS * DAY_MS) {
    throw invalid([{ path: "snoozedUntil", message: texts.teams.snooze.badTime({ days: MAX_SNOOZE_DAYS }) }]);
  }
  if (row.status !== "waiting" && row.status !== "human") throw new AppError("conflict", texts.teams.snooze.notOpen);
  row.snoozedUntil = new Date(until);
  await recordActivity(locked, { kind: "snoozed", author, snoozedUntil: row.snoozedUntil });
}

const BATCH = 200;

/** `isDue` is asked again under the lock, since a teammate or another instance may have got there first. */
async function forEachDue(isDue: SQL | undefined, act: (locked: Locked) => Promise<void>): Promise<void> {
  for (const { id } of await db().select({ id: conversations.id }).from(conversations).where(isDue).limit(BATCH)) {
    await withConversation(byId(id), async (locked) => {
      if (await lockRow(locked.tx, and(byId(id), isDue))) await act(locked);
    }).catch((err) => log().error({ err, conversationId: id }, "a conversation's timer failed"));
  }
}

/** Ends the snoozes whose time has come, and marks the conversations whose first reply is late. */
export async function runTimers(): Promise<void> {
  const { snoozedUntil, replyDueAt, overdue } = conversations;
  await forEachDue(lte(snoozedUntil, sql`now()`), (locked) => {
    locked.row.snoozedUntil = null;
    locked.row.updatedAt = new Date();
    return notifyWoken(locked);
  });
  await forEachDue(and(lte(replyDueAt, sql`now()`), sql`not ${overdue}`), (locked) => {
    locked.row.overdue = true;
    return notifyOverdue(locked);
  });
}

/** It runs more often than the other timers, since a customer who has said goodbye is about to leave. */
export const askThoseWhoFinished = () => forEachDue(lte(conversations.satisfactionDueAt, sql`now()`), askSatisfaction);
