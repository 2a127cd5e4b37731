import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import type { Database } from "@/db/connection";
import { prepared } from "@/db/prepared";
import { providers } from "@/db/schema/workspaces";
import { DEFAULT_MODEL, type ProviderConfig } from "@/lib/model/provider-config";
import { decrypt } from "@/lib/platform/crypto";
import { settings } from "@/lib/platform/settings";

export async function findOwnProvider(workspaceId: string, database: Database = db()) {
  const [row] = await prepared(database.select().from(providers).where(eq(providers.workspaceId, workspaceId)));
  return row;
}

export function operatorProvider(): ProviderConfig | undefined {
  const { apiKey, baseUrl, model = DEFAULT_MODEL, profile, embeddingModel } = settings().provider;
  return apiKey || baseUrl ? { apiKey, baseUrl, model, profile, embeddingModel, guarded: false } : undefined;
}

/** The workspace's own provider or the operator's, never a mix of the two. With neither, agents run in basic mode. */
export async function loadProvider(workspaceId: string): Promise<ProviderConfig | undefined> {
  const own = await findOwnProvider(workspaceId);
  if (!own) {
    const shared = operatorProvider();
    return shared && { ...shared, workspaceId };
  }
  const apiKey = own.apiKey ? decrypt(own.apiKey) : undefined;
  const embeddingModel = own.embeddingModel ?? undefined;
  return {
    baseUrl: own.baseUrl ?? undefined,
    apiKey,
    model: own.model,
    profile: "standard",
    embeddingModel,
    guarded: true,
    workspaceId,
  };
}
