import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { secrets } from "@/db/schema/workspaces";
import { decrypt } from "@/lib/platform/crypto";
import type { Secret } from "@/lib/tools/secret";
import type { Admin } from "@/lib/workspaces/actor";
import { tokenSecret } from "@/lib/workspaces/connections/fresh-token";
import { summaryOf } from "@/lib/workspaces/connections/stored-connection";
import type { SecretSummary } from "@/lib/workspaces/views";

export async function listSecrets({ workspaceId }: Admin): Promise<SecretSummary[]> {
  const rows = await db().select().from(secrets).where(eq(secrets.workspaceId, workspaceId)).orderBy(secrets.name);
  return rows.map(summaryOf);
}

export async function loadSecrets(workspaceId: string): Promise<Secret[]> {
  const rows = await db().select().from(secrets).where(eq(secrets.workspaceId, workspaceId));
  return rows.map((row) =>
    row.isConnection ? tokenSecret(row) : { name: row.name, value: decrypt(row.value), origins: row.origins },
  );
}
