import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { agents, versions } from "@/db/schema/agents";
import type { Problem } from "@/lib/definition/problem";
import { findProblems } from "@/lib/definition/validation/find-problems";
import { AppError } from "@/lib/server/errors";
import type { Admin } from "@/lib/workspaces/actor";
import { loadSecrets } from "@/lib/workspaces/load-secrets";
import { enforcePlan, loadPlan } from "./admit-draft";
import { type AgentView, agentView } from "./agent-view";
import { lockAgent } from "./load-agent";

function refuseProblems(issues: Problem[]): void {
  const [first] = issues;
  if (!first) return;
  const more = issues.length > 1 ? ` (+${issues.length - 1})` : "";
  const message = {
    en: `The draft cannot be published yet. ${first.path}: ${first.message.en}${more}`,
    es: `Todavía no se puede publicar el borrador. ${first.path}: ${first.message.es}${more}`,
  };
  throw new AppError("unpublishable", message, { issues });
}

/** Freezes the draft as the next version. Given a revision, it publishes only the draft that the caller saw. */
export async function publishAgent(
  admin: Admin,
  agentId: string,
  revision?: number,
): Promise<AgentView & { version: number }> {
  const secrets = await loadSecrets(admin.workspaceId);
  return db().transaction(async (tx) => {
    const agent = await lockAgent(tx, admin, agentId);
    if (revision !== undefined && revision !== agent.revision) {
      throw new AppError("conflict", {
        en: "The draft has changed since you last saw it. Review it, then publish again.",
        es: "El borrador cambió desde la última vez que lo viste. Revísalo y vuelve a publicar.",
      });
    }
    enforcePlan(agent.draft, await loadPlan(tx, admin.workspaceId));
    refuseProblems(findProblems(agent.draft, { secrets }));

    const version = (agent.publishedVersion ?? 0) + 1;
    await tx.insert(versions).values({ agentId, number: version, definition: agent.draft, publishedBy: admin.name });
    const published = { publishedVersion: version, hasUnpublishedChanges: false, updatedAt: new Date() };
    await tx.update(agents).set(published).where(eq(agents.id, agentId));
    return { version, ...agentView({ ...agent, ...published }) };
  });
}
