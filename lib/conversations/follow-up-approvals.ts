import { and, eq, isNull, ne, or } from "drizzle-orm";
import { db } from "@/db/client";
import { type ApprovalRow, approvals } from "@/db/schema/approvals";
import { type ConversationRow, conversations, type Locked } from "@/db/schema/conversations";
import { log } from "@/lib/platform/log";
import { listTeams } from "@/lib/workspaces/teams/list-teams";
import { loadServingAgent } from "./serving-agent";
import { closeApproval, isOverdue } from "./store/approvals";
import { byId, withConversation } from "./store/lock";
import { setStatus } from "./store/set-status";
import { consume } from "./turns/consume";
import { enqueue, type Ticket } from "./turns/queue";

async function queueDecision(locked: Locked, { id, messageId, status, decidedBy, team: named, teamId }: ApprovalRow) {
  if (status === "pending") return undefined;
  // The customer is still owed the news.
  if (locked.row.status === "resolved") await setStatus(locked, "agent");
  const teams = named ? await listTeams(locked.row, locked.tx) : undefined;
  const team = teams && (teams.find((one) => one.id === teamId) ?? "admins");
  return enqueue(locked, { type: "decision", messageId, approvalId: id, status, by: decidedBy ?? undefined, team });
}

/** Starts the turn that acts on the decided request which `decide` returns, if it returns one. */
export async function actOnDecision(
  { id, agentId, test }: Pick<ConversationRow, "id" | "agentId" | "test">,
  decide: (locked: Locked) => Promise<ApprovalRow | undefined>,
): Promise<ApprovalRow | undefined> {
  const agent = await loadServingAgent(agentId, test, { evenIfClosed: true });
  const { decided, ticket } = await withConversation(byId(id), async (locked) => {
    const decided = await decide(locked);
    const ticket: Ticket | undefined = decided && (await queueDecision(locked, decided));
    return { decided, ticket };
  });
  if (ticket) consume(ticket, agent);
  return decided;
}

/** Asked again under the lock, since a turn may have taken the decision up after it was listed. */
async function findDropped({ tx, row }: Locked, id: string): Promise<ApprovalRow | undefined> {
  if (row.leaseId) return undefined;
  const [dropped] = await tx
    .select()
    .from(approvals)
    .where(and(eq(approvals.id, id), isNull(approvals.outcome)));
  return dropped;
}

/**
 * Expires the requests that nobody decided in time, and takes up again each decision whose turn a takeover or a crash
 * stopped before it acted. That is safe because a tool's start and its request's outcome are stored together.
 */
export async function followUpApprovals(): Promise<void> {
  const { id, agentId, test, leaseId } = conversations;
  const isPending = eq(approvals.status, "pending");
  const due = await db()
    .select({ approvalId: approvals.id, status: approvals.status, conversation: { id, agentId, test } })
    .from(approvals)
    .innerJoin(conversations, eq(id, approvals.conversationId))
    .where(
      and(
        isNull(approvals.outcome),
        or(and(isPending, isOverdue), and(ne(approvals.status, "pending"), isNull(leaseId))),
      ),
    )
    .limit(200);
  for (const { approvalId, status, conversation } of due) {
    await actOnDecision(conversation, (locked) =>
      status === "pending" ? closeApproval(locked, approvalId, { status: "expired" }) : findDropped(locked, approvalId),
    ).catch((err) => log().error({ err, conversationId: conversation.id }, "following up an approval failed"));
  }
}
