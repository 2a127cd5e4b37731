import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { modelPrices } from "@/db/schema/analytics";
import type { Admin } from "@/lib/workspaces/actor";
import type { Prices } from "@/lib/workspaces/views";

export async function findPrices({ workspaceId }: { workspaceId: string }): Promise<Prices | null> {
  const { currency, input, cachedInput, output } = modelPrices;
  const [prices] = await db()
    .select({ currency, input, cachedInput, output })
    .from(modelPrices)
    .where(eq(modelPrices.workspaceId, workspaceId));
  return prices ?? null;
}

export async function savePrices({ workspaceId }: Admin, prices: Prices): Promise<Prices> {
  await db()
    .insert(modelPrices)
    .values({ workspaceId, ...prices })
    .onConflictDoUpdate({ target: modelPrices.workspaceId, set: prices });
  return prices;
}

export async function removePrices({ workspaceId }: Admin): Promise<void> {
  await db().delete(modelPrices).where(eq(modelPrices.workspaceId, workspaceId));
}

type Tokens = { input: number; cachedInput: number; output: number };

/** Nothing spent costs nothing. Otherwise, without prices the cost is not known. */
export function costOf({ input, cachedInput, output }: Tokens, prices: Prices | null): number | null {
  if (!prices) return input + output === 0 ? 0 : null;
  const read = (input - cachedInput) * prices.input + cachedInput * (prices.cachedInput ?? prices.input);
  return Math.round(read + output * prices.output) / 1_000_000;
}
