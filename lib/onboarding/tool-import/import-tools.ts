import { z } from "zod";
import { loadPlan } from "@/lib/agents/admit-draft";
import type { AgentView } from "@/lib/agents/agent-view";
import { editDraft } from "@/lib/agents/edit-draft";
import { loadAgent } from "@/lib/agents/load-agent";
import { withImportedTools } from "@/lib/definition/edits/import-tools";
import { problem } from "@/lib/definition/problem";
import { messageSchema, saying } from "@/lib/definition/schema/common";
import { MAX_TOOLS, remoteToolSchema } from "@/lib/definition/schema/tool";
import { texts } from "@/lib/language/texts";
import { AppError, invalid } from "@/lib/platform/errors";
import { httpUrlSchema } from "@/lib/platform/fields";
import { checkUrl } from "@/lib/platform/outbound/guarded-fetch";
import { credentialsSchema, planCredentials } from "@/lib/tools/sources/credentials";
import type { Admin } from "@/lib/workspaces/actor";
import { listSecrets } from "@/lib/workspaces/secrets/list-secrets";
import { addSecret, deleteSecret } from "@/lib/workspaces/secrets/save-secret";

const offeredTool = remoteToolSchema.refine(({ url }) => url === "" || url.startsWith("/"), {
  path: ["url"],
  ...saying(texts.onboarding.notAPath),
});

const question = messageSchema.refine((text) => text.trim(), saying(texts.onboarding.cardQuestion));

export const toolImportSchema = z.strictObject({
  server: httpUrlSchema,
  credentials: credentialsSchema,
  tools: z
    .array(z.strictObject({ tool: offeredTool, confirm: question.optional() }))
    .min(1)
    .max(MAX_TOOLS),
});
export type ToolImport = z.input<typeof toolImportSchema>;

/** Adds offered tools to the draft with their cards, and stores the credentials as secrets: all of it or none. */
export async function importTools(
  admin: Admin,
  agentId: string,
  { server, credentials, tools }: z.output<typeof toolImportSchema>,
): Promise<AgentView> {
  await loadAgent(admin, agentId);
  await checkUrl(server).catch((error) => {
    throw error instanceof AppError ? invalid([problem("server", error.localized)]) : error;
  });
  const { secrets, connect } = planCredentials(credentials, server, await listSecrets(admin));
  const picks = tools.map(({ tool, confirm }) => ({ tool: connect(tool), confirm }));
  const plan = await loadPlan(admin.workspaceId);

  const added: string[] = [];
  try {
    for (const secret of secrets) added.push((await addSecret(admin, secret)).name);
    return await editDraft(admin, agentId, (draft) => withImportedTools(draft, picks, plan));
  } catch (error) {
    for (const name of added) await deleteSecret(admin, name);
    throw error;
  }
}
