import { and, eq, gt, sql } from "drizzle-orm";
import { type ApprovalRow, approvals } from "@/db/schema/approvals";
import type { Locked } from "@/db/schema/conversations";
import { messages } from "@/db/schema/conversations";
import { deliveries, notifications } from "@/db/schema/notifications";
import { maskedText } from "@/lib/engine/mask";
import { readState } from "@/lib/engine/state";
import type { Handoff } from "@/lib/engine/turn";
import type { Actor } from "@/lib/workspaces/actor";
import { settleHandoff } from "./bell/settle-handoff";
import { customerName } from "./customer-name";
import { oneLine, tellMembers } from "./tell-members";
import { publishEvent } from "./webhooks/publish-event";

// Each of these runs inside the transaction of the change that it tells of.

const QUIET_MINUTES = 15;

const withoutSensitive = ({ row }: Locked, text: string) => maskedText(text, readState(row.state).sensitive);

/** `byTurnOf` is the team whose round-robin has just assigned it. Then only the assignee is told. */
type Waiting = { byTurnOf?: string; mayEmail?: boolean };

async function tellWaiting(locked: Locked, text: string, { byTurnOf, mayEmail }: Waiting): Promise<void> {
  const who = await customerName(locked);
  if (!byTurnOf) return tellMembers(locked, { kind: "handoff", who, text }, { mayEmail });
  const notice = {
    kind: "assigned",
    who: oneLine(byTurnOf, 60),
    text: [who, text].filter(Boolean).join(" — "),
  } as const;
  await tellMembers(locked, notice, { userId: locked.row.assigneeId ?? undefined, mayEmail });
  await publishEvent(locked, "conversation.assigned");
}

const lastReason = (locked: Locked) => withoutSensitive(locked, locked.row.handoffReason ?? "");

export async function notifyHandoff(locked: Locked, handoff: Handoff, waiting: Waiting = {}): Promise<void> {
  if (locked.row.test) return;
  const reason = withoutSensitive(locked, handoff.reason);
  const summary = withoutSensitive(locked, handoff.summary ?? "");
  const text = [reason, summary].filter(Boolean).join(" — ");
  await publishEvent(locked, "conversation.handed_off", { handoff: { cause: handoff.cause, reason, summary } });
  await tellWaiting(locked, text, waiting);
}

/** Back in the queue with no new handoff, so no webhook tells of one. */
export const notifyRequeued = (locked: Locked, waiting: Waiting) => tellWaiting(locked, lastReason(locked), waiting);

export const notifyMoved = (locked: Locked) => publishEvent(locked, "conversation.moved");

/** Tells the whole team, since whoever has the conversation is the one who has not answered. */
export async function notifyOverdue(locked: Locked): Promise<void> {
  await tellMembers(locked, { kind: "overdue", who: await customerName(locked), text: lastReason(locked) });
  await publishEvent(locked, "conversation.overdue");
}

export async function notifyWoken(locked: Locked): Promise<void> {
  const notice = { kind: "woken", who: await customerName(locked), text: lastReason(locked) } as const;
  return tellMembers(locked, notice, { userId: locked.row.assigneeId ?? undefined });
}

/** Tells whoever had the conversation, or else its team. */
export async function notifyBounced(locked: Locked): Promise<void> {
  const { contactEmail, assigneeId } = locked.row;
  const notice = { kind: "bounce", who: await customerName(locked), text: contactEmail ?? "" } as const;
  return tellMembers(locked, notice, { userId: assigneeId ?? undefined });
}

/** Something went wrong in a conversation that the team already has. */
export async function notifyProblem(locked: Locked, text: string): Promise<void> {
  const notice = { kind: "handoff", who: await customerName(locked), text: withoutSensitive(locked, text) } as const;
  return tellMembers(locked, notice, { userId: locked.row.assigneeId ?? undefined });
}

export async function notifyDraft(locked: Locked, text: string): Promise<void> {
  await tellMembers(locked, {
    kind: "approval",
    who: await customerName(locked),
    text: withoutSensitive(locked, text),
  });
}

/** Call it when the assignee has changed. Someone who takes a conversation is not told of it. */
export async function notifyAssigned(locked: Locked, by: Actor): Promise<void> {
  const { assigneeId, test } = locked.row;
  if (test || !assigneeId) return;
  await publishEvent(locked, "conversation.assigned");
  if (assigneeId === by.userId) return;
  const text = [await customerName(locked), lastReason(locked)].filter(Boolean).join(" — ");
  await tellMembers(locked, { kind: "assigned", who: oneLine(by.name, 60), text }, { userId: assigneeId });
}

const approvalEvent = ({ id, agentId, tool, args, team, status, decidedBy, note }: ApprovalRow) => ({
  approval: { id, agentId, tool, arguments: args, team, status, decidedBy, note },
});

export async function notifyApprovalAsked(locked: Locked, approval: ApprovalRow): Promise<void> {
  if (locked.row.test) return;
  const text = [approval.label, ...approval.details.map(({ label, value }) => `${label}: ${value}`)].join(" · ");
  await tellMembers(
    locked,
    { kind: "approval", who: await customerName(locked), text },
    { teamId: approval.teamId ?? undefined },
  );
  await publishEvent(locked, "approval.requested", approvalEvent(approval));
}

export async function notifyApprovalDecided(locked: Locked, approval: ApprovalRow): Promise<void> {
  const stillWaiting = and(eq(approvals.conversationId, locked.row.id), eq(approvals.status, "pending"));
  if ((await locked.tx.$count(approvals, stillWaiting)) === 0) await settleHandoff(locked, "approval");
  await publishEvent(locked, "approval.decided", approvalEvent(approval));
}

/** `record` has its sensitive answers masked. */
export async function notifyRecorded(
  locked: Locked,
  record: { label: string; fields: { label: string; text: string }[] },
): Promise<void> {
  const text = [record.label, ...record.fields.map(({ label, text }) => `${label}: ${text}`)].join("\n");
  await tellMembers(locked, { kind: "record", who: await customerName(locked), text });
  await publishEvent(locked, "record.created", { record });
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
  const notice = { kind: "message", who: await customerName(locked), text: withoutSensitive(locked, text) } as const;
  await tellMembers(locked, notice, { userId, mayEmail: recentEmails === 0 });
}
