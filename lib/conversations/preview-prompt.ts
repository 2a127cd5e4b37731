import { estimateTokenCount } from "tokenx";
import { loadAgent } from "@/lib/agents/load-agent";
import { readNamedDocuments } from "@/lib/engine/prompt/bodies";
import { buildPrompt } from "@/lib/engine/prompt/build-prompt";
import { buildScope } from "@/lib/engine/scope";
import { createKnowledge } from "@/lib/knowledge/create-knowledge";
import type { Admin } from "@/lib/workspaces/actor";

/** The draft's prompt for a first reply to an anonymous customer. Tokens are estimated: each model counts its own way. */
export async function previewPrompt(admin: Admin, agentId: string) {
  const { draft: definition } = await loadAgent(admin, agentId);
  const documents = await readNamedDocuments(
    definition,
    undefined,
    createKnowledge({ id: agentId, workspaceId: admin.workspaceId, definition }),
  );
  const text = buildPrompt({
    definition,
    documents,
    scope: buildScope({ definition, now: new Date() }),
    firstReply: true,
  });
  return { text, tokens: estimateTokenCount(text) };
}
