import { db } from "@/db/client";
import type { Language } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import type { ConnectionReport } from "@/lib/model/connection-report";
import { testConnection } from "@/lib/model/test-connection";
import { AppError } from "@/lib/platform/errors";
import { parse } from "@/lib/platform/parse";
import { enforceRateLimits } from "@/lib/platform/rate-limit";
import type { Admin } from "@/lib/workspaces/actor";
import { forgetFailures } from "./health";
import { loadProvider } from "./load-provider";
import { type ProviderInput, providerInputSchema, resolveProvider } from "./resolve-provider";

/** Tries settings without saving them or, given none, the provider in use. */
export async function testProvider(
  { workspaceId }: Admin,
  input: Partial<ProviderInput>,
  language: Language,
): Promise<ConnectionReport> {
  // Rate-limited because a test may spend the operator's tokens, outside any agent's budget.
  await enforceRateLimits([{ key: `provider-test:${workspaceId}`, perMinute: 10 }]);
  const isInUse = Object.keys(input).length === 0;
  const config = isInUse
    ? await loadProvider(workspaceId)
    : await resolveProvider(workspaceId, parse(providerInputSchema, input));
  if (!config) throw new AppError("conflict", texts.providers.nothingToTest);
  const report = await testConnection(config, language);
  // A workspace on the operator's provider has nothing to save, and so no other way to clear its notices.
  const isWell = report.ok && report.reviews && report.profile === config.profile && !Object.keys(report.errors).length;
  if (isInUse && isWell) await forgetFailures(db(), workspaceId);
  return report;
}
