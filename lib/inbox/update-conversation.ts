import { z } from "zod";
import type { Locked } from "@/db/schema/conversations";
import { handOffOnRequest } from "@/lib/conversations/hand-off-on-request";
import type { ServingAgent } from "@/lib/conversations/serving-agent";
import { setStatus } from "@/lib/conversations/store/set-status";
import { packs } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { invalid } from "@/lib/platform/errors";
import { type ConversationStatus, conversationStatuses } from "@/lib/protocol/conversation";
import type { Actor } from "@/lib/workspaces/actor";
import { listMembers } from "@/lib/workspaces/members/list-members";
import { refuseIfCustomerActed, refuseIfCustomerWroteBack, refuseIfTaken, seenSchema } from "./collisions";
import { moveConversation } from "./move-conversation";
import { changeTags, tagListSchema } from "./tags";
import { recordActivity, undoFor } from "./undo";

export const conversationPatchSchema = z.strictObject({
  status: z.enum(conversationStatuses).optional(),
  assigneeId: z.string().max(128).nullable().optional(),
  addTags: tagListSchema.optional(),
  removeTags: tagListSchema.optional(),
  seen: seenSchema.optional(),
});
export type ConversationPatch = z.infer<typeof conversationPatchSchema>;

async function nameOf({ tx }: Locked, actor: Actor, userId: string): Promise<string> {
  const member = (await listMembers(actor, tx)).find(({ id }) => id === userId);
  if (member) return member.name;
  const message = texts.inbox.notMember;
  throw invalid([{ path: "assigneeId", message }]);
}

async function changeStatus(locked: Locked, actor: Actor, agent: ServingAgent, status: ConversationStatus) {
  const { row } = locked;
  // Pausing the agent is a handoff like any other, so the customer is told.
  if (status === "waiting" && row.status !== "human") {
    const reason = packs[agent.definition.language].phrases.team.teamTook;
    return handOffOnRequest(locked, agent, { cause: "team", reason, summary: actor.name });
  }
  const undo = status === "resolved" || status === "agent" ? undoFor(actor, row) : undefined;
  await setStatus(locked, status);
  await recordActivity(locked, { kind: status, author: actor.name, undo });
}

export function updateConversation(actor: Actor, id: string, patch: ConversationPatch) {
  const { status, assigneeId, addTags = [], removeTags = [], seen } = patch;
  const { userId, name: author } = actor;
  const isTakeOver = status === "human" && userId !== undefined && (assigneeId === undefined || assigneeId === userId);

  async function change(locked: Locked, agent: ServingAgent) {
    const { row } = locked;
    const before = { ...row };
    const moves = status !== undefined && status !== row.status;
    if (isTakeOver || seen) await refuseIfTaken(locked, actor, seen);
    if (moves && status === "resolved")
      await (seen ? refuseIfCustomerActed(locked, seen) : refuseIfCustomerWroteBack(locked));
    if (moves) await changeStatus(locked, actor, agent, status);

    if (assigneeId !== undefined && assigneeId !== before.assigneeId) {
      const assignee = assigneeId === null ? undefined : await nameOf(locked, actor, assigneeId);
      if (!isTakeOver) await recordActivity(locked, { kind: assignee ? "assigned" : "unassigned", author, assignee });
      else if (!moves) await recordActivity(locked, { kind: "human", author });
    }
    if (assigneeId !== undefined) row.assigneeId = assigneeId;
    else if (status === "human") row.assigneeId ??= userId ?? null;
    else if (status === "agent" || (status === "waiting" && moves)) row.assigneeId = null;

    if (addTags.length + removeTags.length > 0) await changeTags(locked, addTags, removeTags);
  }
  return moveConversation(actor, id, change, seen);
}
