import { eq } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { agents, versions } from "@/db/schema/agents";
import { enforcePlan, loadPlan } from "@/lib/agents/admit-draft";
import { type AgentView, agentView, MAX_NOTE } from "@/lib/agents/agent-view";
import { candidateOf, liveVersion, type Only, onlySchema } from "@/lib/agents/candidate";
import { lockAgent } from "@/lib/agents/load-agent";
import { diff } from "@/lib/definition/diff";
import type { Problem } from "@/lib/definition/problem";
import { findProblems } from "@/lib/definition/validation/find-problems";
import { teamProblems } from "@/lib/definition/validation/teams";
import { documentProblems, keepRevisions } from "@/lib/knowledge/publishing";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { followRenames } from "@/lib/records/follow-renames";
import type { Admin } from "@/lib/workspaces/actor";
import { loadSecrets } from "@/lib/workspaces/secrets/list-secrets";
import { listTeams } from "@/lib/workspaces/teams/list-teams";
import { checkRoutes, incomingRoutes } from "./broken-routes";
import { requireCriticalCases } from "./require-critical-cases";

export const publishingSchema = z.object({
  only: onlySchema,
  note: z.string().trim().max(MAX_NOTE).optional().describe("What changed and why, shown with the version."),
  override: z
    .object({ reason: z.string().trim().min(1).max(MAX_NOTE) })
    .optional()
    .describe("Publishes although critical cases have not passed. The version records them and the reason."),
});
type Publishing = Omit<z.infer<typeof publishingSchema>, "only"> & { only?: Only };

function refuseProblems(issues: Problem[]): void {
  const [first] = issues;
  if (!first) return;
  const more = issues.length > 1 ? ` (+${issues.length - 1})` : "";
  const message = texts.publishing.unpublishable({ path: first.path, message: first.message, more });
  throw new AppError("unpublishable", message, { issues });
}

/**
 * Freezes the draft as the next version or, with `only`, the live version with the draft's documents or a site's pages.
 * Given a revision, it publishes only the draft that the caller saw.
 */
export async function publishAgent(
  admin: Admin,
  agentId: string,
  revision?: number,
  { only, note, override }: Publishing = {},
): Promise<AgentView & { version: number }> {
  const secrets = await loadSecrets(admin.workspaceId);
  return db().transaction(async (tx) => {
    const agent = await lockAgent(tx, admin, agentId);
    if (revision !== undefined && revision !== agent.revision) {
      throw new AppError("conflict", texts.publishing.draftChanged);
    }
    const live = only && (await liveVersion(tx, agent));
    const definition = await candidateOf(tx, agent, only);
    enforcePlan(definition, await loadPlan(admin.workspaceId, tx));
    // When publishing only documents, problems that the live version already has do not block.
    const context = { secrets, incoming: (await incomingRoutes(tx, agent)).map(({ route }) => route) };
    const before = new Set(live && findProblems(live, context).map(({ path }) => path));
    refuseProblems([
      ...findProblems(definition, context).filter(({ path }) => !before.has(path)),
      ...(live ? [] : (await checkRoutes(tx, agent, definition)).problems),
      ...(live ? [] : teamProblems(definition, await listTeams(admin, tx))),
      ...(await documentProblems(tx, agentId, definition.documents)),
    ]);
    const overridden = await requireCriticalCases(tx, agent, definition, override?.reason);
    await keepRevisions(tx, agentId, definition.documents);
    if (agent.publishedVersion !== null) await followRenames(tx, agentId, await liveVersion(tx, agent), definition);

    const version = (agent.publishedVersion ?? 0) + 1;
    await tx
      .insert(versions)
      .values({ agentId, number: version, definition, publishedBy: admin.name, note, override: overridden });
    const hasUnpublishedChanges = Boolean(live) && diff(definition, agent.draft).length > 0;
    const published = { publishedVersion: version, hasUnpublishedChanges, updatedAt: new Date() };
    await tx.update(agents).set(published).where(eq(agents.id, agentId));
    return { version, ...agentView({ ...agent, ...published }) };
  });
}
