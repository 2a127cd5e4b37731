import { and, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { secrets } from "@/db/schema/workspaces";
import { notFound } from "@/lib/server/errors";
import type { Admin } from "../actor";

export async function deleteSecret({ workspaceId }: Admin, name: string): Promise<void> {
  const deleted = await db()
    .delete(secrets)
    .where(and(eq(secrets.workspaceId, workspaceId), eq(secrets.name, name)))
    .returning({ name: secrets.name });
  if (!deleted.length) throw notFound({ en: "The secret", es: "el secreto" });
}
