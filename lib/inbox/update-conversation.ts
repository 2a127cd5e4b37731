import { z } from "zod";
import { activities } from "@/db/schema/inbox";
import { handOff } from "@/lib/conversations/hand-off";
import { loadServingAgent, type ServingAgent } from "@/lib/conversations/serving-agent";
import { type Locked, withConversation } from "@/lib/conversations/store/lock";
import { setStatus } from "@/lib/conversations/store/set-status";
import { newId } from "@/lib/definition/new-id";
import { handoff } from "@/lib/engine/handoffs";
import { phrases } from "@/lib/engine/phrases";
import { readState } from "@/lib/engine/state";
import { notifyAssigned } from "@/lib/notifications/notify";
import { conversationStatuses } from "@/lib/protocol/conversation";
import { invalid } from "@/lib/server/errors";
import type { Actor } from "@/lib/workspaces/actor";
import { listMembers } from "@/lib/workspaces/members/list-members";
import { inWorkspace } from "./in-workspace";
import { requireConversation } from "./require-conversation";
import { changeTags, tagListSchema } from "./tags";
import { summaryView } from "./views";

export const conversationPatchSchema = z.strictObject({
  status: z.enum(conversationStatuses).optional(),
  assigneeId: z.string().max(128).nullable().optional(),
  addTags: tagListSchema.optional(),
  removeTags: tagListSchema.optional(),
});
export type ConversationPatch = z.infer<typeof conversationPatchSchema>;

type Kind = typeof activities.$inferSelect.kind;

async function record({ tx, row }: Locked, { name: author }: Actor, kind: Kind, assignee?: string) {
  await tx
    .insert(activities)
    .values({ id: newId("act"), conversationId: row.id, kind, author, assignee, createdAt: new Date() });
}

async function nameOf({ tx }: Locked, actor: Actor, userId: string): Promise<string> {
  const member = (await listMembers(actor, tx)).find(({ id }) => id === userId);
  if (member) return member.name;
  const message = { en: "Not a member of this workspace.", es: "No es miembro de este espacio de trabajo." };
  throw invalid([{ path: "assigneeId", message }]);
}

/** Pausing the agent is a handoff like any other, so the customer is told. */
function handOffByTeam(locked: Locked, actor: Actor, { definition }: ServingAgent) {
  const { user, pageVariables, state } = locked.row;
  const source = { definition, now: new Date(), user: user ?? undefined, pageVariables, state: readState(state) };
  const why = { cause: "team" as const, reason: phrases[definition.language].teamTook, summary: actor.name };
  return handOff(locked, handoff(source, why));
}

export async function updateConversation(actor: Actor, id: string, patch: ConversationPatch) {
  const { status, assigneeId, addTags = [], removeTags = [] } = patch;
  const agent = status === "waiting" && (await loadServingAgent((await requireConversation(actor, id)).agentId, false));
  return withConversation(inWorkspace(actor, id), async (locked) => {
    const { row } = locked;
    const before = { ...row };
    if (agent && row.status !== "human" && row.status !== "waiting") await handOffByTeam(locked, actor, agent);
    else if (status && status !== row.status) {
      await setStatus(locked, status);
      await record(locked, actor, status);
    }
    const hasMoved = row.status !== before.status;
    if (hasMoved) row.updatedAt = new Date();

    if (assigneeId !== undefined && assigneeId !== before.assigneeId) {
      const name = assigneeId === null ? undefined : await nameOf(locked, actor, assigneeId);
      const isTakeOver = hasMoved && status === "human" && assigneeId === actor.userId;
      if (!isTakeOver) await record(locked, actor, name ? "assigned" : "unassigned", name);
    }
    if (assigneeId !== undefined) row.assigneeId = assigneeId;
    else if (status === "human") row.assigneeId ??= actor.userId ?? null;
    else if (status === "agent" || (status === "waiting" && hasMoved)) row.assigneeId = null;
    if (row.assigneeId !== before.assigneeId) await notifyAssigned(locked, actor);

    if (addTags.length + removeTags.length > 0) await changeTags(locked, addTags, removeTags);
    return summaryView(row);
  });
}
