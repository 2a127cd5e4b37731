import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { members } from "@/db/schema/workspaces";
import { type Locked, withConversation } from "@/lib/conversations/store/lock";
import { setStatus } from "@/lib/conversations/store/set-status";
import { conversationStatuses } from "@/lib/protocol/conversation";
import { invalid } from "@/lib/server/errors";
import type { Actor } from "@/lib/workspaces/actor";
import { inWorkspace } from "./in-workspace";
import { summaryView } from "./views";

export const conversationPatchSchema = z.strictObject({
  status: z.enum(conversationStatuses).optional(),
  assigneeId: z.string().max(128).nullable().optional(),
});

async function assign({ tx, row }: Locked, userId: string | null): Promise<void> {
  const isMember = async (id: string) =>
    (await tx.$count(members, and(eq(members.workspaceId, row.workspaceId), eq(members.userId, id)))) > 0;
  if (userId !== null && !(await isMember(userId))) {
    const message = { en: "Not a member of this workspace.", es: "No es miembro de este espacio de trabajo." };
    throw invalid([{ path: "assigneeId", message }]);
  }
  row.assigneeId = userId;
}

export function updateConversation(actor: Actor, id: string, patch: z.infer<typeof conversationPatchSchema>) {
  return withConversation(inWorkspace(actor, id), async (locked) => {
    if (patch.status) await setStatus(locked, patch.status);
    if (patch.assigneeId !== undefined) await assign(locked, patch.assigneeId);
    else if (patch.status === "human") locked.row.assigneeId ??= actor.userId ?? null;
    else if (patch.status === "agent") locked.row.assigneeId = null;
    return summaryView(locked.row);
  });
}
