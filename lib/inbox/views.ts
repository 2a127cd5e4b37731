import { conversations, type notes } from "@/db/schema/conversations";
import type { ConversationRow } from "@/lib/conversations/store/lock";

const { id, agentId, status, assigneeId, handoffCause, handoffReason, waitingSince, user, createdAt, updatedAt } =
  conversations;

export const summaryColumns = {
  id,
  agentId,
  status,
  assigneeId,
  handoffCause,
  handoffReason,
  waitingSince,
  user,
  createdAt,
  updatedAt,
};

export function summaryView(row: Pick<ConversationRow, keyof typeof summaryColumns>) {
  const { id, agentId, status, assigneeId, user } = row;
  return {
    id,
    agentId,
    status,
    assigneeId,
    /** The claims of a signed identity, or null for an anonymous visitor. */
    user,
    /** The latest one. */
    handoff: row.handoffCause && { cause: row.handoffCause, reason: row.handoffReason },
    waitingSince: row.waitingSince?.toISOString() ?? null,
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
  };
}

export function noteView({ id, text, author, createdAt }: typeof notes.$inferSelect) {
  return { id, text, author, createdAt: createdAt.toISOString() };
}
