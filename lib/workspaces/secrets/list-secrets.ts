import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { secrets } from "@/db/schema/workspaces";
import type { Admin } from "../actor";
import type { SecretSummary } from "../views";

export async function listSecrets({ workspaceId }: Admin): Promise<SecretSummary[]> {
  return db()
    .select({ name: secrets.name, origins: secrets.origins })
    .from(secrets)
    .where(eq(secrets.workspaceId, workspaceId))
    .orderBy(secrets.name);
}
