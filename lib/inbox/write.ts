import { z } from "zod";
import { messageTextSchema } from "@/lib/conversations/chat-request";
import { withConversation } from "@/lib/conversations/store/lock";
import { addNote } from "@/lib/conversations/store/notes";
import { setStatus } from "@/lib/conversations/store/set-status";
import { saveTeamReply, type TeamReply } from "@/lib/conversations/team-reply";
import type { Actor } from "@/lib/workspaces/actor";
import { inWorkspace } from "./in-workspace";
import { noteView } from "./views";

export const writingSchema = z.object({ text: messageTextSchema });

/** Replying takes the conversation over. */
export function writeReply(actor: Actor, conversationId: string, reply: TeamReply) {
  return withConversation(inWorkspace(actor, conversationId), async (locked) => {
    await setStatus(locked, "human");
    locked.row.assigneeId ??= actor.userId ?? null;
    return saveTeamReply(locked, actor, reply);
  });
}

export function writeNote(actor: Actor, conversationId: string, text: string) {
  return withConversation(inWorkspace(actor, conversationId), async (locked) =>
    noteView(await addNote(locked, text, actor.name)),
  );
}
