import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { apiKeys } from "@/db/schema/workspaces";
import { AppError } from "@/lib/server/errors";
import type { Admin } from "../actor";
import { hashApiKey } from "./hash-api-key";

/** "Last used" is shown to the minute, so a busy key need not write on every request. */
const LAST_USED_PRECISION_MS = 60_000;

export async function identifyApiKey(key: string): Promise<Admin> {
  const [found] = await db()
    .select()
    .from(apiKeys)
    .where(eq(apiKeys.key, hashApiKey(key)));
  if (!found) {
    throw new AppError("unauthorized", {
      en: "The API key is not valid. It may have been revoked.",
      es: "La clave de API no es válida. Puede que se haya revocado.",
    });
  }
  if (Date.now() - (found.lastRequest?.getTime() ?? 0) > LAST_USED_PRECISION_MS) {
    await db().update(apiKeys).set({ lastRequest: new Date() }).where(eq(apiKeys.id, found.id));
  }
  return { workspaceId: found.workspaceId, role: "admin", name: found.name };
}
