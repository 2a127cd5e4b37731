import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { apiKeys } from "@/db/schema/workspaces";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import type { Actor } from "@/lib/workspaces/actor";
import { hashApiKey } from "./insert-api-key";
import { readApiKeys } from "./read-api-keys";

/** "Last used" is shown to the minute, so a busy key need not write on every request. */
const LAST_USED_PRECISION_MS = 60_000;

export async function identifyApiKey(key: string): Promise<Actor> {
  const [found] = await readApiKeys(eq(apiKeys.key, hashApiKey(key)));
  if (!found) {
    throw new AppError("unauthorized", texts.workspaces.apiKeys.invalid);
  }
  if (Date.now() - (found.lastRequest?.getTime() ?? 0) > LAST_USED_PRECISION_MS) {
    await db().update(apiKeys).set({ lastRequest: new Date() }).where(eq(apiKeys.id, found.id));
  }
  const { id, ownerId, workspaceId, role, name } = found;
  return { workspaceId, role, name, key: { id, ownerId } };
}
