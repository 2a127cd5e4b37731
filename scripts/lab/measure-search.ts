import path from "node:path";
import { parseArgs } from "node:util";
import { apiClient, OPERATOR_KEY, ok } from "@/e2e/support/api";
import { startServer } from "@/e2e/support/server";
import { ensureBuild } from "../build/ensure-build";
import { providerSettings } from "./eval/provider-settings";
import { languagesIn } from "./languages-in";
import { measureAccuracy, measureScaling } from "./search/measure";
import { readXquad } from "./search/xquad";

const USAGE = `Usage: npm run measure:search -- <folder with xquad.es.json and xquad.en.json> [--url <server>]

Without --url it starts a server on an empty embedded database or, with TEST_DATABASE_URL, on PostgreSQL.
With CAUCE_EMBEDDING_MODEL and OPENAI_BASE_URL, that server also ranks by meaning, and only accuracy is measured.
A server given with --url needs no embedding model; set CAUCE_OPERATOR_KEY here to its key. It gains a workspace.`;

async function main(): Promise<boolean> {
  const { values, positionals } = parseArgs({ options: { url: { type: "string" } }, allowPositionals: true });
  const [folder] = positionals;
  const operatorKey = values.url ? process.env.CAUCE_OPERATOR_KEY : OPERATOR_KEY;
  if (!folder || !operatorKey) throw new Error(USAGE);
  // npm runs scripts from the project's root, wherever the command was typed.
  const data = path.resolve(process.env.INIT_CWD ?? ".", folder);
  const sets = languagesIn(data, "xquad").map((language) => readXquad(data, language));

  const byMeaning = !values.url && Boolean(process.env.CAUCE_EMBEDDING_MODEL);
  const env = byMeaning ? providerSettings() : {};
  const server = values.url
    ? { url: new URL(values.url).origin, stop: async () => {} }
    : await ensureBuild().then(() => startServer({ env }));
  try {
    const { apiKey } = await ok(
      apiClient(server.url, operatorKey).post<{ apiKey: string }>("/workspaces", { name: "Search" }),
    );
    const api = apiClient(server.url, apiKey);
    const results: boolean[] = [];
    for (const corpus of sets) results.push(await measureAccuracy(api, corpus, sets, byMeaning));
    if (sets[0] && !byMeaning) results.push(await measureScaling(api, sets[0]));
    return results.every(Boolean);
  } finally {
    await server.stop();
  }
}

const passed = await main().catch((error) => console.error(error instanceof Error ? error.message : error));
process.exit(passed ? 0 : 1);
