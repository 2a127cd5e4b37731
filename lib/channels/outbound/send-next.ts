import { and, asc, eq, isNotNull, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { inSeconds } from "@/db/columns";
import type { Database } from "@/db/connection";
import type { ChannelRow } from "@/db/schema/channels";
import { conversations, type Locked } from "@/db/schema/conversations";
import { type OutboxRow, outbox } from "@/db/schema/outbox";
import { backoff, underLease } from "@/lib/channels/attempts";
import { noteActivity, noteFailure } from "@/lib/channels/health";
import { ChannelError } from "@/lib/channels/kind";
import { findChannel, kindOf, unlock } from "@/lib/channels/load-channel";
import { type Host, loadHost } from "@/lib/channels/reach-team";
import { showInTest } from "@/lib/channels/test-chat/show-in-test";
import { tellTeam } from "@/lib/conversations/live/changes";
import { byId, leaseDeadline, withConversation } from "@/lib/conversations/store/lock";
import { texts } from "@/lib/language/texts";
import { renderOwed } from "./render";
import { advance, failDelivery } from "./reports";

/** The waits between them add up to about four minutes. */
const MAX_ATTEMPTS = 9;
/** Rendering fails for good, unless it only lost its connection to the database. */
const MAX_RENDERINGS = 2;

const isQueued = eq(outbox.status, "queued");
const queuedIn = (conversationId: string) => and(eq(outbox.conversationId, conversationId), isQueued);

/** The conversations whose first queued row is due, and for which nobody is sending one. */
export async function dueConversations(database: Database = db(), only?: string): Promise<string[]> {
  const rows = await database
    .select({ id: outbox.conversationId })
    .from(outbox)
    .where(only ? queuedIn(only) : isQueued)
    .groupBy(outbox.conversationId)
    .having(sql`greatest(max(lease_until), (array_agg(due_at order by place, piece))[1]) <= clock_timestamp()`)
    .orderBy(sql`min(place)`)
    .limit(100);
  return rows.map(({ id }) => id);
}

async function firstDue({ tx, row }: Locked): Promise<OutboxRow | undefined> {
  if ((await dueConversations(tx, row.id)).length === 0) return undefined;
  const [first] = await tx
    .select()
    .from(outbox)
    .where(queuedIn(row.id))
    .orderBy(asc(outbox.place), asc(outbox.piece))
    .limit(1);
  return first;
}

async function claim(locked: Locked, { id, attempts }: OutboxRow) {
  const [claimed] = await locked.tx
    .update(outbox)
    .set({ attempts: attempts + 1, attemptedAt: sql`now()`, leaseUntil: leaseDeadline })
    .where(eq(outbox.id, id))
    .returning();
  return claimed;
}

async function send(row: ChannelRow, { id, payload, attempts }: OutboxRow, address: string) {
  // A payload that kills the process never gets to report its failure.
  if (attempts > MAX_ATTEMPTS) throw new ChannelError(texts.channels.cutOff);
  const kind = kindOf(row);
  const isLeased = and(eq(outbox.id, id), isNotNull(outbox.leaseUntil));
  return underLease(
    () => db().update(outbox).set({ leaseUntil: leaseDeadline }).where(isLeased),
    (signal) => kind.send(kind.payload.parse(payload), { channel: unlock(row), id, address, signal }),
  );
}

async function recover(channel: ChannelRow, host: Host, failed: OutboxRow, error: unknown): Promise<void> {
  const why = await noteFailure(channel, error);
  // A row is counted when it is claimed, which one that could not be rendered never was.
  const attempts = failed.payload ? failed.attempts : failed.attempts + 1;
  const wait = backoff(error, attempts, failed.payload ? MAX_ATTEMPTS : MAX_RENDERINGS);
  const isStillQueued = and(eq(outbox.id, failed.id), isQueued);
  await withConversation(byId(failed.conversationId), async (locked) => {
    // A report may have shown meanwhile that it did go out.
    if (!(await locked.tx.$count(outbox, isStillQueued))) return;
    if (!wait) return failDelivery(locked, host, failed, why);
    const again = { attempts, leaseUntil: null, dueAt: inSeconds(wait), error: why[host.language] };
    await locked.tx.update(outbox).set(again).where(isStillQueued);
    await tellTeam(locked);
  });
}

/** Takes a conversation's first queued row one step on: renders it, or sends it. */
export async function sendNext(conversationId: string): Promise<void> {
  const isIt = byId(conversationId);
  const { agentId, channelId, channel: to, test } = conversations;
  const [conversation] = await db().select({ agentId, channelId, to, test }).from(conversations).where(isIt);
  if (!conversation?.to) return;
  const [row, host] = await Promise.all([
    findChannel(conversation.channelId),
    loadHost(conversation.agentId, conversation.test),
  ]);
  let inHand: OutboxRow | undefined;
  let providerId: string | undefined;
  try {
    inHand = await withConversation(isIt, async (locked) => {
      inHand = await firstDue(locked);
      if (!inHand) return undefined;
      if (conversation.test) await showInTest(locked, host, inHand);
      else if (!row) await failDelivery(locked, host, inHand, texts.channels.removed);
      else if (inHand.payload) return claim(locked, inHand);
      else await renderOwed(locked, { kind: kindOf(row), channel: unlock(row), host }, inHand);
      return undefined;
    });
    if (!row || !inHand) return;
    providerId = await send(row, inHand, conversation.to.address);
  } catch (error) {
    if (!row || !inHand) throw error;
    return recover(row, host, inHand, error);
  }

  const sent = inHand;
  await withConversation(isIt, async (locked) => {
    if (providerId) await locked.tx.update(outbox).set({ providerId }).where(eq(outbox.id, sent.id));
    await advance(locked, sent, "sent");
  });
  await noteActivity(row.id, "lastSentAt");
}
