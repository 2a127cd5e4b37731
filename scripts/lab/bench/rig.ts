import { createWorkspace, OPERATOR_KEY, ok, publishAgent } from "@/e2e/support/api";
import { startServer } from "@/e2e/support/server";
import { freshStorage } from "@/e2e/support/storage";
import { benchAgent } from "./agent";
import { baselineChatter, cauceChatter } from "./chatters";
import { startModel } from "./model";
import { startBaseline } from "./start-baseline";

/** Cauce and the baseline, with one provider and the same system prompt. An empty `postgresUrl` means embedded. */
export async function startBenchRig(postgresUrl: string, hasRateLimits = false) {
  const model = await startModel();
  const storage = await freshStorage(postgresUrl);
  // Everything is counted, but the allowances are wide enough for one address that sends it all.
  const counted = hasRateLimits && { CAUCE_RATE_LIMIT: "on", CAUCE_ADDRESS_FACTOR: "1000" };
  const server = await startServer({ storage, env: { ...model.env, ...counted, CAUCE_LOG_LEVEL: "info" } });
  const { api } = await createWorkspace(server.url);
  const usualId = await publishAgent(api, { ...benchAgent(), ...(counted && { dailyTokenBudget: 1e9 }) });
  const { text: prompt } = await ok(api.get<{ text: string }>(`/agents/${usualId}/prompt`));
  const baseline = await startBaseline({ ...model.env, SYSTEM_PROMPT: prompt });

  return {
    model,
    api,
    databaseUrl: storage.env.DATABASE_URL,
    cauce: (agentId = usualId) => cauceChatter(server.url, agentId),
    baseline: async () => baselineChatter(baseline.url),
    /** Returns a reader of the server's metrics as they are now. */
    async metrics() {
      const headers = { authorization: `Bearer ${OPERATOR_KEY}` };
      const text = await (await fetch(`${server.url}/api/v1/metrics`, { headers })).text();
      return (name: string) => Number(new RegExp(`^${name} (.+)$`, "m").exec(text)?.[1]);
    },
    async stop() {
      await Promise.all([server.stop(), baseline.stop(), model.close()]);
      await storage.remove();
    },
  };
}

export type BenchRig = Awaited<ReturnType<typeof startBenchRig>>;
