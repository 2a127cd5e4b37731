import { parseArgs } from "node:util";
import { z } from "zod";
import { apiClient, ok } from "@/e2e/support/api";
import { startServer } from "@/e2e/support/server";
import { newEmail, PASSWORD, sessionOf } from "@/e2e/support/sign-in";
import { demoAgentId } from "@/lib/demo/access";
import type { ConnectionReport } from "@/lib/model/connection-report";
import { ensureBuild } from "../build/ensure-build";
import { runCases } from "../cli/run-cases";
import { fail } from "../run";
import { providerSettings } from "./eval/provider-settings";
import { evaluateReview } from "./eval/review";
import { evaluateRouting } from "./eval/routing";
import { evaluateTruth } from "./eval/truth";
import { describeMachine } from "./figures";
import { type EvalLanguage, evalLanguages } from "./languages-in";

const partSchema = z.enum(["routing", "review", "cases", "truth"]);

async function main() {
  const { positionals } = parseArgs({ allowPositionals: true });
  const parts = positionals.length > 0 ? partSchema.array().parse(positionals) : partSchema.options;
  const env = { ...providerSettings(), CAUCE_DEMO: "on" };
  await ensureBuild();
  const { url, output, stop } = await startServer({ env });
  try {
    // The demo belongs to the first owner.
    const token = /token=(\S+)/.exec(output())?.[1];
    const owner = { token, name: "Evaluation", workspaceName: "Evaluation", email: newEmail(), password: PASSWORD };
    const { api } = sessionOf(url, await apiClient(url).post("/setup", owner));
    const { key: apiKey } = await ok(api.post<{ key: string }>("/api-keys", { name: "Evaluation" }));

    const run: Record<(typeof parts)[number], (language: EvalLanguage) => Promise<unknown>> = {
      async routing(language) {
        const { figures, broken } = await evaluateRouting(url, api, language);
        console.table(figures);
        for (const line of broken) console.log(`Broken: ${line}`);
        if (broken.length > 0) process.exitCode = 1;
      },
      review: (language) => evaluateReview(language).then(console.table),
      truth: (language) => evaluateTruth(url, api, language).then(console.table),
      async cases(language) {
        const agentId = demoAgentId(language);
        const { data } = await ok(api.get<{ data: { id: string }[] }>(`/agents/${agentId}/cases`));
        const options = { url, apiKey, agentId, critical: false, repeat: 1, timeout: 3600 };
        let passed = 0;
        // One at a time: a local server queues the others in silence, and they would time out.
        for (const { id } of data) passed += Number(await runCases({ ...options, caseIds: [id] }));
        console.table({ "Cases passed": `${passed}/${data.length}` });
      },
    };
    console.log(`${process.env.CAUCE_MODEL}; ${describeMachine()}`);
    const connection = await ok(api.post<ConnectionReport>("/provider/test"));
    if (!connection.ok) throw new Error(connection.error);
    console.table(connection);
    for (const part of parts) {
      for (const language of evalLanguages) {
        console.log(`\n${part} (${language})`);
        await run[part](language);
      }
    }
  } finally {
    await stop();
  }
}

await main().catch(fail);
