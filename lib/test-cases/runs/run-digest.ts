import type { Database } from "@/db/connection";
import type { Definition } from "@/lib/definition/schema/definition";
import { digest } from "@/lib/engine/digest";
import { findOwnProvider, operatorProvider } from "@/lib/providers/load-provider";

/** Stands for what a run puts to the test. A pass in basic mode, or with one model, says nothing about another. */
export async function runDigest(database: Database, workspaceId: string, definition: Definition): Promise<string> {
  const provider = (await findOwnProvider(workspaceId, database)) ?? operatorProvider();
  if (!provider) return digest(definition);
  const { baseUrl, model, profile, reviewModel } = provider;
  // Defaults are left out, so that stored runs still count.
  const chosen = [profile !== "standard" && profile, reviewModel].filter(Boolean);
  return digest([definition, baseUrl ?? null, model, ...chosen]);
}
