import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { secrets } from "@/db/schema/workspaces";
import { decrypt } from "@/lib/server/crypto";
import type { Secret } from "@/lib/tools/secret";

export async function loadSecrets(workspaceId: string): Promise<Secret[]> {
  const rows = await db().select().from(secrets).where(eq(secrets.workspaceId, workspaceId));
  return rows.map(({ name, value, origins }) => ({ name, value: decrypt(value), origins }));
}
