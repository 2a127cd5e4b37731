import { z } from "zod";
import { messageTextSchema } from "@/lib/conversations/chat-request";
import { withConversation } from "@/lib/conversations/store/lock";
import { saveMessage } from "@/lib/conversations/store/messages";
import { addNote } from "@/lib/conversations/store/notes";
import { setStatus } from "@/lib/conversations/store/set-status";
import { newId } from "@/lib/definition/new-id";
import type { MessagePart } from "@/lib/protocol/parts";
import type { Actor } from "@/lib/workspaces/actor";
import { inWorkspace } from "./in-workspace";
import { noteView } from "./views";

export const writingSchema = z.object({ text: messageTextSchema });

/** Replying takes the conversation over. */
export function writeReply(actor: Actor, conversationId: string, text: string) {
  return withConversation(inWorkspace(actor, conversationId), async (locked) => {
    await setStatus(locked, "human");
    locked.row.assigneeId ??= actor.userId ?? null;
    const parts: MessagePart[] = [{ type: "text", text }];
    const message = { id: newId("msg"), role: "team" as const, parts, author: actor.name };
    await saveMessage(locked, message);
    return message;
  });
}

export function writeNote(actor: Actor, conversationId: string, text: string) {
  return withConversation(inWorkspace(actor, conversationId), async (locked) =>
    noteView(await addNote(locked, text, actor.name)),
  );
}
