import { db } from "@/db/client";
import { secrets } from "@/db/schema/workspaces";
import { notFound } from "@/lib/platform/errors";
import type { Admin } from "@/lib/workspaces/actor";
import { isSecret } from "@/lib/workspaces/connections/stored-connection";

export async function deleteSecret({ workspaceId }: Admin, name: string): Promise<void> {
  const deleted = await db().delete(secrets).where(isSecret({ workspaceId, name })).returning({ name: secrets.name });
  if (!deleted.length) throw notFound({ en: "The secret", es: "el secreto" });
}
