import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { agents } from "@/db/schema/agents";
import { workspaces } from "@/db/schema/workspaces";
import { planProblems, plans } from "@/lib/definition/plans";
import type { Language } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { notFound } from "@/lib/platform/errors";
import type { Admin } from "./actor";
import type { Usage } from "./views";

export async function getUsage({ workspaceId }: Admin, language: Language): Promise<Usage> {
  const [workspace] = await db().select().from(workspaces).where(eq(workspaces.id, workspaceId));
  if (!workspace) throw notFound(texts.workspaces.theWorkspace);
  const { plan } = workspace;
  const rows = await db()
    .select({ id: agents.id, draft: agents.draft })
    .from(agents)
    .where(eq(agents.workspaceId, workspaceId))
    .orderBy(agents.createdAt);
  return {
    plan,
    limits: plans[plan],
    agents: rows.map(({ id, draft }) => ({
      id,
      name: draft.name,
      instructions: draft.instructions.length,
      over: [...new Set(planProblems(draft, plan).map(({ message }) => message[language]))],
    })),
  };
}
