import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { secrets } from "@/db/schema/workspaces";
import { decrypt } from "@/lib/platform/crypto";
import type { Secret } from "@/lib/tools/secret";
import { tokenSecret } from "./connections/fresh-token";

export async function loadSecrets(workspaceId: string): Promise<Secret[]> {
  const rows = await db().select().from(secrets).where(eq(secrets.workspaceId, workspaceId));
  return rows.map((row) =>
    row.isConnection ? tokenSecret(row) : { name: row.name, value: decrypt(row.value), origins: row.origins },
  );
}
