import { setTimeout } from "node:timers/promises";
import { apiClient, ok } from "@/e2e/support/api";
import { startServer } from "@/e2e/support/server";
import { newEmail, PASSWORD, sessionOf } from "@/e2e/support/sign-in";
import { demoAgentId } from "@/lib/demo/access";
import type { ResultView, RunView } from "@/lib/test-cases/views";
import { ensureBuild } from "../../build/ensure-build";
import type { EvalLanguage } from "../languages-in";
import { mean, score } from "./trial";

/** A production server with the demo, and its first owner's session. */
export async function startDemo(env: Record<string, string>) {
  await ensureBuild();
  const { url, output, stop } = await startServer({ env: { ...env, CAUCE_DEMO: "on" } });
  const token = /token=(\S+)/.exec(output())?.[1];
  const owner = { token, name: "Evaluation", workspaceName: "Evaluation", email: newEmail(), password: PASSWORD };
  const { api } = sessionOf(url, await apiClient(url).post("/setup", owner));
  return { url, api, stop };
}

export type Demo = Awaited<ReturnType<typeof startDemo>>;

/** The demo's own test cases, one at a time, so that the seconds are those that a lone customer would wait. */
export async function evaluateCases({ api }: Pick<Demo, "api">, language: EvalLanguage) {
  const agent = `/agents/${demoAgentId(language)}`;
  const results: ResultView[] = [];
  for (const { id } of (await ok(api.get<{ data: { id: string }[] }>(`${agent}/cases`))).data) {
    let run = await ok(api.post<RunView>(`${agent}/runs`, { caseIds: [id] }));
    while (run.status === "running")
      run = await setTimeout(1000).then(() => ok(api.get<RunView>(`${agent}/runs/${run.id}`)));
    const result = await ok(api.get<ResultView>(`${agent}/runs/${run.id}/results/${run.results[0]?.id}`));
    console.log(`  ${result.status}: ${result.name} ${result.reasons.join(" ")}`);
    results.push(result);
  }
  const turns = results.flatMap(({ report }) => (report?.kind === "cases" ? report.exchanges : []));
  const asked = turns.map(({ events }) => events.filter((event) => event.type === "model"));
  const figures = {
    "Cases passed": score(results, ({ status }) => status === "passed"),
    Turns: turns.length,
    "Calls a turn": mean(asked.map((events) => events.reduce((sum, { calls = 1 }) => sum + calls, 0))),
    "Seconds a turn": mean(asked.map((events) => events.reduce((sum, { ms }) => sum + ms / 1000, 0))),
  };
  return { figures };
}
