import { db } from "@/db/client";
import { planProblems } from "@/lib/definition/plans";
import type { Problem } from "@/lib/definition/problem";
import { findProblems } from "@/lib/definition/validation/find-problems";
import { findWarnings } from "@/lib/definition/validation/find-warnings";
import { documentProblems } from "@/lib/knowledge/publishing";
import type { Language } from "@/lib/protocol/language";
import type { Admin } from "@/lib/workspaces/actor";
import { loadSecrets } from "@/lib/workspaces/load-secrets";
import { getProviderStatus } from "@/lib/workspaces/provider/get-provider-status";
import { loadPlan } from "./admit-draft";
import type { AgentView, ProblemsView } from "./agent-view";
import { loadAgent } from "./load-agent";

/** What publishing would refuse, without publishing. */
export async function listProblems(admin: Admin, agentId: string, language: Language): Promise<ProblemsView> {
  return problemsOf(admin, await loadAgent(admin, agentId), language);
}

/** The same for an agent in hand, whose draft need not be the stored one. */
export async function problemsOf(admin: Admin, agent: AgentView, language: Language): Promise<ProblemsView> {
  const { id: agentId, draft } = agent;
  const [plan, secrets, provider] = await Promise.all([
    loadPlan(db(), admin.workspaceId),
    loadSecrets(admin.workspaceId),
    getProviderStatus(admin),
  ]);
  const unready = await documentProblems(db(), agentId, draft.documents);
  const worded = ({ path, message }: Problem) => ({ path, message: message[language] });
  return {
    data: [...planProblems(draft, plan), ...findProblems(draft, { secrets }), ...unready].map(worded),
    warnings: findWarnings(draft, { isBasic: provider.source === "none" }).map(worded),
  };
}
