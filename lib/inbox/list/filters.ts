import { and, asc, desc, eq, exists, isNotNull, isNull, like, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { identities } from "@/db/schema/contacts";
import { conversations, messages } from "@/db/schema/conversations";
import { reviews, tags } from "@/db/schema/inbox";
import { hasDraft } from "@/lib/channels/outbound/drafts";
import { inContacts } from "@/lib/contacts/read-contacts";
import { inWorkspace, withAgent } from "@/lib/conversations/store/in-workspace";
import { handoffCauses } from "@/lib/engine/trace";
import { awaitsApproval } from "@/lib/inbox/approvals/deciders";
import { tagSchema } from "@/lib/inbox/tags";
import { channelNames, marks, NO_TEAM, views } from "@/lib/inbox/vocabulary";
import { olderThan, pageQuerySchema, readTimeCursor } from "@/lib/platform/page";
import { conversationStatuses } from "@/lib/protocol/conversation";
import type { Actor } from "@/lib/workspaces/actor";

export const conversationsQuerySchema = pageQuerySchema.extend({
  view: z.enum(views).optional(),
  status: z.enum(conversationStatuses).optional(),
  agentId: z.string().max(64).optional(),
  teamId: z.string().max(128).optional().describe(`Or "${NO_TEAM}".`),
  channel: z.enum(channelNames).optional().describe("`web` is the widget and the link."),
  customerId: z.string().max(300).optional(),
  contactId: z.string().max(64).optional(),
  cause: z.enum(handoffCauses).optional(),
  reason: z.string().max(2000).optional(),
  tag: tagSchema.optional(),
  satisfaction: z.enum(["up", "down"]).optional().describe("The customer's answer to whether it helped."),
  rating: z.enum(["up", "down"]).optional().describe("The customer's thumb on any one reply."),
  review: z.enum(marks).optional(),
  q: z.string().max(200).optional(),
});
export type ConversationsQuery = z.infer<typeof conversationsQuerySchema>;

/** Which conversations, in what order. */
export type Selection = {
  where: SQL | undefined;
  sortedBy: typeof waitingSince | typeof updatedAt;
  direction: typeof asc;
};

const { id, status, assigneeId, waitingSince, updatedAt, snoozedUntil } = conversations;

// The statuses are literals, because a partial index is not matched against a parameter.
function inView(actor: Actor, view: ConversationsQuery["view"]): SQL | undefined {
  const { userId } = actor;
  if (view === "approvals") return sql`(${awaitsApproval(actor)} or ${hasDraft()})`;
  if (!view || view === "all") return undefined;
  if (view === "snoozed") return isNotNull(snoozedUntil);
  if (view === "overdue") return sql`${conversations.overdue}`;
  const isAwake = isNull(snoozedUntil);
  if (view === "waiting") return and(sql`${status} = 'waiting'`, isAwake);
  if (view !== "mine") return and(eq(status, view), isAwake);
  return userId ? and(eq(assigneeId, userId), sql`${status} <> 'resolved'`, isAwake) : sql`false`;
}

const withTeam = (teamId: string) =>
  teamId === NO_TEAM ? isNull(conversations.teamId) : eq(conversations.teamId, teamId);

const withContact = ({ workspaceId }: Actor, contactId: string) =>
  sql`(${conversations.agentId}, ${conversations.customerId}) in (select agent_id, customer_id from ${identities} where ${inContacts(workspaceId, [contactId])})`;

// A channel's customers have ids that start with its kind.
const onChannel = (name: string) =>
  name === "web" ? isNull(conversations.channel) : like(conversations.customerId, `${name}:%`);

const has = (table: typeof tags | typeof reviews | typeof messages, condition: SQL | undefined) =>
  exists(
    db()
      .select({ id: table.conversationId })
      .from(table)
      .where(and(eq(table.conversationId, id), condition)),
  );

function waitingLess(cursor: string): SQL {
  const last = readTimeCursor(cursor);
  return sql`(${waitingSince}, ${id}) > (${last.at.toISOString()}::timestamptz, ${last.id})`;
}

export function select(actor: Actor, query: ConversationsQuery): Selection {
  const { view, agentId, customerId, cause, reason, tag, rating, review, cursor } = query;
  const filters = and(
    inWorkspace(actor),
    inView(actor, view),
    query.status && eq(status, query.status),
    agentId ? withAgent(agentId) : undefined,
    query.teamId ? withTeam(query.teamId) : undefined,
    query.channel && onChannel(query.channel),
    customerId ? eq(conversations.customerId, customerId) : undefined,
    query.contactId ? withContact(actor, query.contactId) : undefined,
    cause && eq(conversations.handoffCause, cause),
    reason ? eq(conversations.handoffReason, reason) : undefined,
    tag ? has(tags, and(eq(tags.workspaceId, actor.workspaceId), eq(tags.name, tag))) : undefined,
    query.satisfaction && eq(conversations.satisfaction, query.satisfaction),
    rating && has(messages, eq(messages.rating, rating)),
    review && has(reviews, eq(reviews.mark, review)),
  );
  if (view === "waiting") {
    const where = and(filters, cursor ? waitingLess(cursor) : undefined);
    return { where, sortedBy: waitingSince, direction: asc };
  }
  const where = and(filters, olderThan(query, updatedAt, id));
  return { where, sortedBy: updatedAt, direction: desc };
}

export const inOrder = ({ where, sortedBy, direction }: Selection, also?: SQL, database = db()) =>
  database
    .select({
      id,
      at: sortedBy,
      agentId: conversations.agentId,
      customerId: conversations.customerId,
      searchText: conversations.searchText,
    })
    .from(conversations)
    .where(and(where, also))
    .orderBy(direction(sortedBy), direction(id));
