import { z } from "zod";
import { loadAgent } from "@/lib/agents/load-agent";
import type { Admin } from "@/lib/workspaces/actor";
import { createKnowledge } from "./create-knowledge";
import type { Hit } from "./views";

export const searchQuerySchema = z.object({
  q: z.string().max(8000).default(""),
  limit: z.coerce.number().int().min(1).max(50).default(5),
});

export async function searchDraft(
  admin: Admin,
  agentId: string,
  query: z.infer<typeof searchQuerySchema>,
): Promise<Hit[]> {
  const { id, workspaceId, draft } = await loadAgent(admin, agentId);
  return createKnowledge({ id, workspaceId, definition: draft }).search(query.q, query.limit);
}
