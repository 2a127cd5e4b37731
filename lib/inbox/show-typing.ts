import { signalTyping } from "@/lib/conversations/live/typing";
import type { Actor } from "@/lib/workspaces/actor";
import { requireConversation } from "./require-conversation";

export const showTyping = async (actor: Actor, id: string) =>
  signalTyping(await requireConversation(actor, id), "team");
