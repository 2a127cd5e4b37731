import type { Language } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import type { ConnectionReport } from "@/lib/model/connection-report";
import { testConnection } from "@/lib/model/test-connection";
import { AppError } from "@/lib/platform/errors";
import { parse } from "@/lib/platform/parse";
import { enforceRateLimits } from "@/lib/platform/rate-limit";
import type { Admin } from "@/lib/workspaces/actor";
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
  const config = Object.keys(input).length
    ? await resolveProvider(workspaceId, parse(providerInputSchema, input))
    : await loadProvider(workspaceId);
  if (config) return testConnection(config, language);
  throw new AppError("conflict", texts.providers.nothingToTest);
}
