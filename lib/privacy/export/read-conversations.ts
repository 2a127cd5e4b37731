import { and, asc, eq, inArray } from "drizzle-orm";
import { db } from "@/db/client";
import { agents } from "@/db/schema/agents";
import { type ApprovalRow, approvals, type ToolRunRow, toolRuns } from "@/db/schema/approvals";
import { conversations, messages, notes } from "@/db/schema/conversations";
import { traces } from "@/db/schema/log";
import { teams } from "@/db/schema/workspaces";
import { MASK, masked, maskedText } from "@/lib/engine/mask";
import { statusOf } from "@/lib/inbox/tools/tool-runs";
import type { MessagePart } from "@/lib/protocol/parts";
import { loadSensitive } from "@/lib/traces/load-sensitive";
import type { Admin } from "@/lib/workspaces/actor";
import { cardRecord } from "./card-record";
import { after, matching, type Place, type Selection } from "./export-query";
import { readContacts } from "./read-contacts";

const BATCH = 25;

function partRecord(part: MessagePart, sensitive: string[]) {
  if (part.type === "text") {
    const { text, folded } = part;
    return { ...part, text: maskedText(text, sensitive), folded: folded && maskedText(folded, sensitive) };
  }
  if (part.type === "action") return { type: part.type, id: part.id, ...cardRecord(part, sensitive) };
  if (part.type === "tool_call" || part.type === "approval")
    return { ...part, label: maskedText(part.label, sensitive) };
  if (part.type === "file")
    return { type: part.type, id: part.id, name: maskedText(part.name, sensitive), mediaType: part.mediaType };
  return part;
}

export type PartRecord = ReturnType<typeof partRecord>;

const callRecord = ({ label, args, createdAt }: ApprovalRow | ToolRunRow, sensitive: string[]) => ({
  label: maskedText(label, sensitive),
  arguments: masked(args, sensitive),
  createdAt,
});

/**
 * Hides whole any message that the reply's trace has masked, since a sensitive answer in the customer's own spelling
 * cannot be searched for.
 */
function hideAnswers<Row extends { role: string; parts: MessagePart[]; answering: string | null }>(rows: Row[]): Row[] {
  let isHidden = false;
  const hidden = rows.toReversed().map((row) => {
    if (row.role !== "user") isHidden = row.answering === MASK;
    return isHidden && row.role === "user" ? { ...row, parts: [{ type: "text", text: MASK }] } : row;
  });
  return hidden.reverse();
}

export async function readConversations(admin: Admin, query: Selection, last?: Place) {
  const { id, agentId, customerId, status, user, pageVariables, contactEmail, pageUrl, createdAt } = conversations;
  const { handoffCause, handoffReason, satisfaction, updatedAt } = conversations;
  const rows = await db()
    .select({
      about: { id, agentId, customerId, status, team: teams.name, user, contactEmail, pageUrl, createdAt, updatedAt },
      agent: agents.name,
      pageVariables,
      handoffCause,
      handoffReason,
      satisfaction,
    })
    .from(conversations)
    .innerJoin(agents, eq(agents.id, agentId))
    .leftJoin(teams, eq(teams.id, conversations.teamId))
    .where(and(matching(admin, query, createdAt), after(last, createdAt, id)))
    .orderBy(asc(createdAt), asc(id))
    .limit(BATCH);
  const end = rows.at(-1)?.about;
  if (!end) return undefined;

  const ids = rows.map(({ about }) => about.id);
  const { conversationId, role, author, rating, parts } = messages;
  const messageRows = await db()
    .select({
      conversationId,
      id: messages.id,
      role,
      author,
      rating,
      speakers: messages.speakers,
      parts,
      createdAt: messages.createdAt,
      answering: traces.customerMessage,
    })
    .from(messages)
    .leftJoin(traces, and(eq(traces.messageId, messages.id), eq(traces.conversationId, conversationId)))
    .where(inArray(conversationId, ids))
    .orderBy(asc(messages.position));
  const noteRows = await db().select().from(notes).where(inArray(notes.conversationId, ids)).orderBy(notes.createdAt);
  const approvalRows = await db()
    .select()
    .from(approvals)
    .where(inArray(approvals.conversationId, ids))
    .orderBy(approvals.createdAt);
  const runRows = await db()
    .select()
    .from(toolRuns)
    .where(inArray(toolRuns.conversationId, ids))
    .orderBy(toolRuns.createdAt);
  const contactOf = await readContacts(rows.map(({ about }) => about));
  // Read the sensitive answers last, so that they include any given while the messages were being read.
  const sensitiveIn = await loadSensitive(ids);

  const items = rows.flatMap(({ about, agent, pageVariables, handoffCause, handoffReason, satisfaction }) => {
    const sensitive = sensitiveIn.get(about.id);
    // The conversation was erased after this batch was read.
    if (!sensitive) return [];
    const isOwn = (row: { conversationId: string }) => row.conversationId === about.id;
    return {
      ...about,
      agent,
      contact: contactOf(about),
      variables: masked(pageVariables, sensitive),
      handoff: handoffCause && { cause: handoffCause, reason: maskedText(handoffReason ?? "", sensitive) },
      satisfaction,
      messages: hideAnswers(messageRows.filter(isOwn)).map(
        ({ conversationId: _, answering: __, parts, ...message }) => ({
          ...message,
          parts: parts.map((part) => partRecord(part, sensitive)),
        }),
      ),
      notes: noteRows
        .filter(isOwn)
        .map(({ author, text, createdAt }) => ({ author, text: maskedText(text, sensitive), createdAt })),
      approvals: approvalRows.filter(isOwn).map((row) => {
        const { id, agentId, tool, version, team, status, decidedBy, decidedAt, note, outcome } = row;
        const decision = { status, decidedBy, decidedAt, note: note && maskedText(note, sensitive) };
        return { id, agentId, tool, version, team, ...callRecord(row, sensitive), ...decision, outcome };
      }),
      toolRuns: runRows.filter(isOwn).map((row) => {
        const { id, agentId, tool, version, author } = row;
        return { id, agentId, tool, version, author, ...callRecord(row, sensitive), status: statusOf(row) };
      }),
    };
  });
  return { items, last: { at: end.createdAt, id: end.id } };
}
