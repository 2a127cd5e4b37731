import { and, eq, gt, sql } from "drizzle-orm";
import type { Locked } from "@/db/schema/conversations";
import { messages } from "@/db/schema/conversations";
import { deliveries, notifications } from "@/db/schema/notifications";
import { maskedText } from "@/lib/engine/mask";
import { readState } from "@/lib/engine/state";
import type { Handoff } from "@/lib/engine/turn";
import type { Actor } from "@/lib/workspaces/actor";
import { oneLine, tellMembers } from "./tell-members";
import { publishEvent } from "./webhooks/publish-event";

// Each of these runs inside the transaction of the change that it tells of.

const QUIET_MINUTES = 15;

/** Only a signed identity gives a name: anything else would let a visitor write the subject of the team's emails. */
function customerName({ row }: Locked): string | null {
  const name = row.user?.name ?? row.user?.email;
  return (typeof name === "string" && oneLine(name, 60)) || null;
}

const withoutSensitive = ({ row }: Locked, text: string) => maskedText(text, readState(row.state).sensitive);

export async function notifyHandoff(locked: Locked, handoff: Handoff): Promise<void> {
  if (locked.row.test) return;
  const reason = withoutSensitive(locked, handoff.reason);
  const summary = withoutSensitive(locked, handoff.summary ?? "");
  const text = [reason, summary].filter(Boolean).join(" — ");
  await tellMembers(locked, { kind: "handoff", who: customerName(locked), text });
  await publishEvent(locked, "conversation.handed_off", { handoff: { cause: handoff.cause, reason, summary } });
}

/** Back in the queue with no new handoff, so there is no webhook. */
export function notifyRequeued(locked: Locked, options: { mayEmail: boolean }): Promise<void> {
  const text = withoutSensitive(locked, locked.row.handoffReason ?? "");
  return tellMembers(locked, { kind: "handoff", who: customerName(locked), text }, options);
}

/** Tells whoever had the conversation, or else everyone. */
export function notifyBounced(locked: Locked): Promise<void> {
  const { contactEmail, assigneeId } = locked.row;
  const notice = { kind: "bounce", who: customerName(locked), text: contactEmail ?? "" } as const;
  return tellMembers(locked, notice, { userId: assigneeId ?? undefined });
}

/** Call it when the assignee has changed. Someone who takes a conversation is not told of it. */
export async function notifyAssigned(locked: Locked, by: Actor): Promise<void> {
  const { assigneeId, test, handoffReason } = locked.row;
  if (test || !assigneeId) return;
  await publishEvent(locked, "conversation.assigned");
  if (assigneeId === by.userId) return;
  const text = [customerName(locked), withoutSensitive(locked, handoffReason ?? "")].filter(Boolean).join(" — ");
  await tellMembers(locked, { kind: "assigned", who: oneLine(by.name, 60), text }, { userId: assigneeId });
}

export const notifyResolved = (locked: Locked) => publishEvent(locked, "conversation.resolved");

/** Tells whoever has the conversation, once until they have read that or someone has replied. */
export async function notifyCustomerWrote(locked: Locked, text: string): Promise<void> {
  const { tx, row } = locked;
  const userId = row.assigneeId;
  if (row.test || !userId) return;
  const earlier = and(
    eq(notifications.conversationId, row.id),
    eq(notifications.userId, userId),
    eq(notifications.kind, "message"),
  );
  const [last] = await tx.select().from(notifications).where(earlier);
  if (last && !last.readAt) {
    const since = and(eq(messages.conversationId, row.id), gt(messages.position, last.revision));
    if (!(await tx.$count(messages, and(since, eq(messages.role, "team"))))) return;
  }
  if (last) await tx.delete(notifications).where(earlier);

  const recentEmails = await tx.$count(
    deliveries,
    and(
      eq(deliveries.conversationId, row.id),
      eq(deliveries.userId, userId),
      eq(deliveries.event, "message"),
      gt(deliveries.createdAt, sql`now() - make_interval(mins => ${QUIET_MINUTES})`),
    ),
  );
  const notice = { kind: "message", who: customerName(locked), text: withoutSensitive(locked, text) } as const;
  await tellMembers(locked, notice, { userId, mayEmail: recentEmails === 0 });
}
