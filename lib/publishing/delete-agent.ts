import { db } from "@/db/client";
import { deleteAgent } from "@/lib/agents/create-agent";
import { loadAgent } from "@/lib/agents/load-agent";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { dropAllSummaries } from "@/lib/traces/stale-summaries";
import type { Admin } from "@/lib/workspaces/actor";
import { brokenByDeleting } from "./broken-routes";

/** Unless forced, an agent that others route to is not deleted, and the refusal names the routes. */
export async function deleteUnlessRoutedTo(admin: Admin, agentId: string, force = false): Promise<void> {
  const issues = force ? [] : await brokenByDeleting(await loadAgent(admin, agentId));
  if (issues.length > 0) throw new AppError("conflict", texts.routes.inUse, { issues });
  await deleteAgent(admin, agentId);
  // Its conversations went with it, and other agents may have had a part in them.
  await db().transaction((tx) => dropAllSummaries(tx, admin.workspaceId));
}
