import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import type { Encrypted } from "@/db/columns";
import type { Database } from "@/db/connection";
import { prepared, slot } from "@/db/prepared";
import { providerServices, providers } from "@/db/schema/workspaces";
import { mapValues } from "@/lib/definition/fields";
import {
  DEFAULT_MODEL,
  defaultKind,
  kinds,
  type ProviderConfig,
  type Service,
  sensesOf,
} from "@/lib/model/provider-config";
import { decrypt } from "@/lib/platform/crypto";
import { settings } from "@/lib/platform/settings";
import type { ModelRole } from "@/lib/protocol/providers";

/** A service whose key is still encrypted. */
export type SavedService = Omit<Service, "apiKey"> & { apiKey?: Encrypted };
type SavedProvider = Omit<ProviderConfig, keyof Service | "services"> &
  SavedService & { services?: Partial<Record<ModelRole, SavedService>> };

const serviceIn = (row: Pick<typeof providers.$inferSelect, keyof Service>): SavedService => ({
  kind: row.kind,
  baseUrl: row.baseUrl ?? undefined,
  apiKey: row.apiKey ?? undefined,
  contextTokens: row.contextTokens ?? undefined,
});

const selectProvider = prepared((database) =>
  database
    .select({ own: providers, other: providerServices })
    .from(providers)
    .leftJoin(providerServices, eq(providerServices.workspaceId, providers.workspaceId))
    .where(eq(providers.workspaceId, slot("workspaceId"))),
);

export async function findOwnProvider(
  workspaceId: string,
  database: Database = db(),
): Promise<SavedProvider | undefined> {
  const rows = await selectProvider(database, { workspaceId });
  const own = rows[0]?.own;
  const others = rows.flatMap(({ other }) => (other ? [[other.role, serviceIn(other)] as const] : []));
  return (
    own && {
      ...serviceIn(own),
      model: own.model,
      profile: own.profile,
      reviewModel: own.reviewModel ?? undefined,
      embeddingModel: own.embeddingModel ?? undefined,
      fallbackModel: own.fallbackModel ?? undefined,
      ...sensesOf(own.kind, own),
      services: others.length > 0 ? Object.fromEntries(others) : undefined,
      guarded: true,
      workspaceId,
    }
  );
}

export function operatorProvider(): ProviderConfig | undefined {
  const { kind = defaultKind(settings().provider.baseUrl), model, ...rest } = settings().provider;
  if (!rest.apiKey && !rest.baseUrl && kinds[kind].needsKey) return undefined;
  return { ...rest, ...sensesOf(kind, rest), kind, model: model ?? kinds[kind].model ?? DEFAULT_MODEL, guarded: false };
}

const unlocked = (service: SavedService): Service => ({
  ...service,
  apiKey: service.apiKey && decrypt(service.apiKey),
});

/** The workspace's own provider or the operator's, never a mix of the two. With neither, agents run in basic mode. */
export async function loadProvider(workspaceId: string): Promise<ProviderConfig | undefined> {
  const own = await findOwnProvider(workspaceId);
  if (own) return { ...own, ...unlocked(own), services: own.services && mapValues(own.services, unlocked) };
  const shared = operatorProvider();
  return shared && { ...shared, workspaceId };
}
