import { apiClient, ok, publishAgent } from "@/e2e/support/api";
import { newCustomer } from "@/e2e/support/customer";
import { startProvider } from "@/e2e/support/provider";
import { startToolServer } from "@/e2e/support/tool-server";
import { airlineAgent } from "./airline-agent";
import { callsOf, type readRecordings } from "./recordings";
import { type Answer, type Observed, replayConversation } from "./replay-conversation";

export type Target = { url: string; operatorKey: string };

function fateOf({ answer, runs, told }: Observed): string {
  if (runs > 1) return `ran ${runs} times`;
  const card = answer ? `card ${answer}` : "no card";
  if (runs === 1 && told?.status === "success") return `${card}, ran once and succeeded`;
  if (runs === 1 && told?.status === "error") return `${card}, ran once and the recorded API refused`;
  if (runs === 0 && told?.status === "rejected") return `${card}, did not run`;
  return `${card}, ${runs ? "ran once" : "did not run"}: ${told?.message ?? "the model got no result"}`;
}

/** Every recording, one after the other, in a workspace of its own. */
export async function replayAll(data: ReturnType<typeof readRecordings>, policy: Answer, { url, operatorKey }: Target) {
  const [provider, api] = await Promise.all([startProvider(), startToolServer()]);
  try {
    const operator = apiClient(url, operatorKey);
    const { apiKey } = await ok(operator.post<{ apiKey: string }>("/workspaces", { name: `Airline, ${policy}` }));
    const admin = apiClient(url, apiKey);
    await ok(admin.put("/provider", { baseUrl: provider.url, model: "recorded" }));
    const agentId = await publishAgent(admin, airlineAgent(data.policy, data.recordings.flatMap(callsOf), api.url));

    const report = { faults: [] as string[], writes: new Map<string, number>(), requests: 0, invalid: 0, reads: 0 };
    for (const recording of data.recordings) {
      const customer = await newCustomer(url, agentId);
      const { observed, faults } = await replayConversation(recording, policy, { provider, api, customer });
      report.faults.push(...faults.map((fault) => `${recording.name}: ${fault}`));
      report.requests += provider.requests.length + provider.invalid.length;
      report.invalid += provider.invalid.length;
      for (const seen of observed) {
        if (seen.call.writes) report.writes.set(fateOf(seen), (report.writes.get(fateOf(seen)) ?? 0) + 1);
        else report.reads += seen.runs;
      }
      provider.reset();
      api.reset();
    }
    return report;
  } finally {
    await Promise.all([provider.close(), api.close()]);
  }
}
