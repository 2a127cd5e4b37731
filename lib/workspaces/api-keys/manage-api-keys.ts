import { and, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { apiKeys } from "@/db/schema/workspaces";
import { AppError, notFound } from "@/lib/server/errors";
import type { Admin } from "../actor";
import type { ApiKey, CreatedApiKey } from "../views";
import { insertApiKey } from "./insert-api-key";

export async function listApiKeys({ workspaceId }: Admin): Promise<ApiKey[]> {
  const rows = await db().select().from(apiKeys).where(eq(apiKeys.workspaceId, workspaceId)).orderBy(apiKeys.createdAt);
  return rows.map(({ id, name, start, createdAt, lastRequest }) => ({
    id,
    name,
    start,
    createdAt: createdAt.toISOString(),
    lastUsedAt: lastRequest?.toISOString() ?? null,
  }));
}

/** A key that could make another would outlive its own revocation. */
export async function createApiKey({ workspaceId, userId }: Admin, name: string): Promise<CreatedApiKey> {
  if (userId) return insertApiKey(db(), workspaceId, name);
  throw new AppError("forbidden", {
    en: "An API key cannot create keys. Sign in to the dashboard to create one.",
    es: "Una clave de API no puede crear claves. Inicia sesión en el panel para crear una.",
  });
}

export async function revokeApiKey({ workspaceId }: Admin, id: string): Promise<void> {
  const deleted = await db()
    .delete(apiKeys)
    .where(and(eq(apiKeys.workspaceId, workspaceId), eq(apiKeys.id, id)))
    .returning({ id: apiKeys.id });
  if (!deleted.length) throw notFound({ en: "The API key", es: "la clave de API" });
}
