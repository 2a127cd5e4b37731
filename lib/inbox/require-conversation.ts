import { db } from "@/db/client";
import { conversations } from "@/db/schema/conversations";
import { inWorkspace } from "@/lib/conversations/store/in-workspace";
import { conversationNotFound } from "@/lib/conversations/store/lock";
import type { Actor } from "@/lib/workspaces/actor";

/** For reading. A change goes through `withConversation`. */
export async function requireConversation(actor: Actor, id: string) {
  const [row] = await db().select().from(conversations).where(inWorkspace(actor, id));
  if (!row) throw conversationNotFound();
  return row;
}
