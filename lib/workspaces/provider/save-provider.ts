import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { providerErrors, providers } from "@/db/schema/workspaces";
import { embedWorkspaceLater } from "@/lib/knowledge/meaning/embed-job";
import { encrypt } from "@/lib/server/crypto";
import type { Admin } from "../actor";
import type { ProviderStatus } from "../views";
import { getProviderStatus } from "./get-provider-status";
import { type ProviderInput, resolveProvider } from "./resolve-provider";

/** It was about the settings that have just been replaced. */
const forgetError = (workspaceId: string) =>
  db().delete(providerErrors).where(eq(providerErrors.workspaceId, workspaceId));

export async function saveProvider(admin: Admin, input: ProviderInput): Promise<ProviderStatus> {
  const { workspaceId } = admin;
  const { baseUrl = null, apiKey, model } = await resolveProvider(workspaceId, input);
  const row = {
    workspaceId,
    baseUrl,
    apiKey: apiKey ? encrypt(apiKey) : null,
    model,
    embeddingModel: input.embeddingModel || null,
  };
  await db().insert(providers).values(row).onConflictDoUpdate({ target: providers.workspaceId, set: row });
  await forgetError(workspaceId);
  await embedWorkspaceLater(workspaceId);
  return getProviderStatus(admin);
}

export async function removeProvider({ workspaceId }: Admin): Promise<void> {
  await db().delete(providers).where(eq(providers.workspaceId, workspaceId));
  await forgetError(workspaceId);
}
