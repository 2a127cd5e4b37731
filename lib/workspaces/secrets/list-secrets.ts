import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { secrets } from "@/db/schema/workspaces";
import type { Admin } from "../actor";
import { summaryOf } from "../connections/stored-connection";
import type { SecretSummary } from "../views";

export async function listSecrets({ workspaceId }: Admin): Promise<SecretSummary[]> {
  const rows = await db().select().from(secrets).where(eq(secrets.workspaceId, workspaceId)).orderBy(secrets.name);
  return rows.map(summaryOf);
}
