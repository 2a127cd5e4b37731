import { and, eq, gt, inArray, lte, or, type SQL, sql } from "drizzle-orm";
import { db } from "@/db/client";
import type { ChannelRow } from "@/db/schema/channels";
import { conversations, type Locked } from "@/db/schema/conversations";
import { type OutboxRow, outbox } from "@/db/schema/outbox";
import { noteFailure } from "@/lib/channels/health";
import { type Channel, ChannelError, type Report } from "@/lib/channels/kind";
import { type Host, isWithTeam, loadHost, reachTeam } from "@/lib/channels/reach-team";
import { tellTeam } from "@/lib/conversations/live/changes";
import { byId, withConversation } from "@/lib/conversations/store/lock";
import { addNote } from "@/lib/conversations/store/messages";
import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { type DeliveryStatus, deliveryStatuses } from "@/lib/protocol/channels";

/** Moves a row to `status`, unless it is already there or beyond. Returns whether it moved. */
export async function advance(locked: Locked, { id }: OutboxRow, status: DeliveryStatus, error?: string) {
  const earlier = deliveryStatuses.slice(0, deliveryStatuses.indexOf(status));
  const moved = await locked.tx
    .update(outbox)
    .set({ status, error: error ?? null, leaseUntil: null })
    .where(and(eq(outbox.id, id), inArray(outbox.status, earlier)))
    .returning({ id: outbox.id });
  await tellTeam(locked);
  return moved.length > 0;
}

/** The rest of the same message fails with it: a card's buttons must not arrive without what they agree to. */
export async function failDelivery(locked: Locked, host: Host, failed: OutboxRow, why: Localized): Promise<void> {
  const error = why[host.language];
  if (!(await advance(locked, failed, "failed", error))) return;
  const isRest = and(
    eq(outbox.conversationId, locked.row.id),
    eq(outbox.place, failed.place),
    eq(outbox.status, "queued"),
  );
  await locked.tx.update(outbox).set({ status: "failed", error }).where(isRest);
  // Nobody is left without an answer, so there is nothing for the team to do.
  if (failed.origin === "satisfaction") return;
  const what = texts.channels.notDelivered;
  if (failed.origin !== "handoff" || !isWithTeam(locked)) return reachTeam(locked, host, what, why);
  // The handoff has just notified the team. If a failed delivery caused it, its own note says all this.
  const reason = what[host.language];
  if (locked.row.handoffReason !== reason) await addNote(locked, `${reason} — ${error}`);
}

async function findSent(channelId: string, which: SQL | undefined) {
  const [found] = await db()
    .select({ sent: outbox, thread: conversations.channelThread })
    .from(outbox)
    .innerJoin(conversations, eq(conversations.id, outbox.conversationId))
    .where(and(eq(conversations.channelId, channelId), which))
    .limit(1);
  return found;
}

/** The thread in which one of these was sent, for a kind whose replies name only what they answer. */
export async function threadOf(channel: Channel, providerIds: string[]): Promise<string | undefined> {
  return (await findSent(channel.id, inArray(outbox.providerId, providerIds)))?.thread ?? undefined;
}

/** False if it must wait: it may be about a send whose answer, with the provider's id, is not stored yet. */
export async function applyReport(channel: ChannelRow, report: Report, receivedAt: Date): Promise<boolean> {
  const { providerId = "", ref = "", status, error = texts.channels.noReason } = report;
  const wasUnderWay = and(eq(outbox.status, "queued"), lte(outbox.attemptedAt, receivedAt));
  // Asked first, since that send may be stored between the two queries.
  const mayBeEarly = await findSent(channel.id, and(wasUnderWay, gt(outbox.leaseUntil, sql`now()`)));
  const found = await findSent(channel.id, or(eq(outbox.id, ref), eq(outbox.providerId, providerId)));
  if (!found) return !mayBeEarly;

  const { sent } = found;
  const failure = status === "failed" && {
    host: await loadHost(channel.agentId),
    why: await noteFailure(channel, new ChannelError(error)),
  };
  await withConversation(byId(sent.conversationId), async (locked) => {
    if (providerId && !sent.providerId)
      await locked.tx.update(outbox).set({ providerId }).where(eq(outbox.id, sent.id));
    await (failure ? failDelivery(locked, failure.host, sent, failure.why) : advance(locked, sent, status));
  });
  return true;
}
