import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { agents } from "@/db/schema/agents";
import type { Definition } from "@/lib/definition/schema/definition";
import { isRemote } from "@/lib/definition/schema/tool";
import { secretsIn } from "@/lib/definition/validation/request";
import type { Admin } from "@/lib/workspaces/actor";
import { listSecrets } from "@/lib/workspaces/secrets/list-secrets";
import type { UsedSecret } from "@/lib/workspaces/views";
import { loadVersion } from "./load-version";

const namesIn = (definition?: Definition) => definition?.tools.filter(isRemote).flatMap(secretsIn) ?? [];

/** The workspace's secrets, each with the agents that would stop working without it. */
export async function listUsedSecrets(admin: Admin): Promise<UsedSecret[]> {
  const { id, name, draft, publishedVersion } = agents;
  const rows = await db()
    .select({ id, name, draft, publishedVersion })
    .from(agents)
    .where(eq(agents.workspaceId, admin.workspaceId))
    .orderBy(name);
  const users = await Promise.all(
    rows.map(async ({ draft, publishedVersion, ...agent }) => ({
      agent,
      drafted: namesIn(draft),
      live: namesIn(publishedVersion === null ? undefined : await loadVersion(agent.id, publishedVersion)),
    })),
  );
  return (await listSecrets(admin)).map((secret) => ({
    ...secret,
    usedBy: users.flatMap(({ agent, drafted, live }) => {
      const isLive = live.includes(secret.name);
      return isLive || drafted.includes(secret.name) ? { ...agent, isLive } : [];
    }),
  }));
}
