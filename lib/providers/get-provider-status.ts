import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { providerErrors } from "@/db/schema/workspaces";
import type { Admin } from "@/lib/workspaces/actor";
import type { ProviderStatus } from "@/lib/workspaces/views";
import { findOwnProvider, operatorProvider } from "./load-provider";

export async function getProviderStatus({ workspaceId }: Admin): Promise<ProviderStatus> {
  const own = await findOwnProvider(workspaceId);
  const provider = own ?? operatorProvider();
  if (!provider) return { source: "none", hasKey: false };
  const [error] = await db().select().from(providerErrors).where(eq(providerErrors.workspaceId, workspaceId));
  return {
    source: own ? "workspace" : "operator",
    // Only the workspace's own address is shown, since the operator's may be private.
    baseUrl: own?.baseUrl ?? undefined,
    model: provider.model,
    embeddingModel: provider.embeddingModel ?? undefined,
    hasKey: Boolean(provider.apiKey),
    lastError: error && { message: error.message, at: error.at.toISOString() },
  };
}

const MAX_LENGTH = 1000;

export async function recordProviderError(workspaceId: string, message: string): Promise<void> {
  const latest = { message: message.slice(0, MAX_LENGTH), at: new Date() };
  await db()
    .insert(providerErrors)
    .values({ workspaceId, ...latest })
    .onConflictDoUpdate({ target: providerErrors.workspaceId, set: latest });
}
