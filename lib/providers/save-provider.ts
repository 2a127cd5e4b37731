import { eq } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { providerErrors, providers } from "@/db/schema/workspaces";
import { encrypt } from "@/lib/platform/crypto";
import { sendJob } from "@/lib/platform/jobs/send-job";
import type { Admin } from "@/lib/workspaces/actor";
import type { ProviderStatus } from "@/lib/workspaces/views";
import { getProviderStatus } from "./get-provider-status";
import { type ProviderInput, resolveProvider } from "./resolve-provider";

/** Queued when a workspace saves its provider. Knowledge handles it, since documents may need embedding again. */
export const providerChanged = { name: "provider-changed", data: z.object({ workspaceId: z.string() }) };

/** Clears the provider's last error, which was about the settings that have just been replaced. */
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
  await sendJob(providerChanged, { workspaceId });
  return getProviderStatus(admin);
}

export async function removeProvider({ workspaceId }: Admin): Promise<void> {
  await db().delete(providers).where(eq(providers.workspaceId, workspaceId));
  await forgetError(workspaceId);
}
