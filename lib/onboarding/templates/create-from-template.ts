import { db } from "@/db/client";
import { loadPlan } from "@/lib/agents/admit-draft";
import type { AgentView } from "@/lib/agents/agent-view";
import { createAgent } from "@/lib/agents/create-agent";
import type { DefinitionInput } from "@/lib/definition/schema/definition";
import { insertCases } from "@/lib/test-cases/cases";
import type { Admin } from "@/lib/workspaces/actor";
import { type TemplateId, templateCases } from "./list-templates";

export async function createFromTemplate(
  admin: Admin,
  definition: DefinitionInput,
  id: TemplateId,
): Promise<AgentView> {
  const agent = await createAgent(admin, definition);
  await insertCases(db(), agent.id, templateCases(id, agent.draft.language, await loadPlan(admin.workspaceId)));
  return agent;
}
