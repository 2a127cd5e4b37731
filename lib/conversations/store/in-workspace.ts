import { and, eq } from "drizzle-orm";
import { conversations } from "@/db/schema/conversations";
import type { Actor } from "@/lib/workspaces/actor";

/** The condition that confines a query to the workspace's real conversations, or to one of them. */
export function inWorkspace({ workspaceId }: Actor, conversationId?: string) {
  return and(
    eq(conversations.workspaceId, workspaceId),
    eq(conversations.test, false),
    conversationId === undefined ? undefined : eq(conversations.id, conversationId),
  );
}
