import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { secrets } from "@/db/schema/workspaces";
import type { Admin } from "@/lib/workspaces/actor";
import { summaryOf } from "@/lib/workspaces/connections/stored-connection";
import type { SecretSummary } from "@/lib/workspaces/views";

export async function listSecrets({ workspaceId }: Admin): Promise<SecretSummary[]> {
  const rows = await db().select().from(secrets).where(eq(secrets.workspaceId, workspaceId)).orderBy(secrets.name);
  return rows.map(summaryOf);
}
