import type { ConversationRow } from "@/db/schema/conversations";
import { conversations, type notes } from "@/db/schema/conversations";

export const summaryColumns = {
  id: conversations.id,
  agentId: conversations.agentId,
  currentAgent: conversations.currentAgent,
  customerId: conversations.customerId,
  channel: conversations.channel,
  channelId: conversations.channelId,
  status: conversations.status,
  assigneeId: conversations.assigneeId,
  teamId: conversations.teamId,
  replyDueAt: conversations.replyDueAt,
  overdue: conversations.overdue,
  snoozedUntil: conversations.snoozedUntil,
  handoffCause: conversations.handoffCause,
  handoffReason: conversations.handoffReason,
  waitingSince: conversations.waitingSince,
  user: conversations.user,
  contactEmail: conversations.contactEmail,
  emailProblem: conversations.emailProblem,
  satisfaction: conversations.satisfaction,
  createdAt: conversations.createdAt,
  updatedAt: conversations.updatedAt,
};

export function summaryView(row: Pick<ConversationRow, keyof typeof summaryColumns>) {
  const { id, agentId, customerId, status, assigneeId, user, contactEmail, emailProblem } = row;
  return {
    id,
    agentId,
    currentAgent: row.currentAgent,
    customerId,
    status,
    assigneeId,
    teamId: row.teamId,
    channel: row.channel && { ...row.channel, id: row.channelId },
    /** The claims of a signed identity, or null for an anonymous visitor. */
    user,
    /** Typed by the customer, so not verified. */
    contactEmail,
    emailProblem,
    /** The latest one. */
    handoff: row.handoffCause && { cause: row.handoffCause, reason: row.handoffReason },
    waitingSince: row.waitingSince?.toISOString() ?? null,
    replyDueAt: row.replyDueAt?.toISOString() ?? null,
    overdue: row.overdue,
    snoozedUntil: row.snoozedUntil?.toISOString() ?? null,
    satisfaction: row.satisfaction,
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
  };
}

export type Summary = ReturnType<typeof summaryView>;

export function noteView({ id, text, author, createdAt }: Omit<typeof notes.$inferSelect, "searchText">) {
  return { id, text, author, createdAt: createdAt.toISOString() };
}
