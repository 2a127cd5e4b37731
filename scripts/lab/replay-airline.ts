import path from "node:path";
import { parseArgs } from "node:util";
import { OPERATOR_KEY } from "@/e2e/support/api";
import { startServer } from "@/e2e/support/server";
import { ensureBuild } from "../build/ensure-build";
import { callsOf, readRecordings } from "./replay/recordings";
import { replayAll, type Target } from "./replay/replay-all";

const USAGE = `Usage: npm run replay:airline -- <folder with conversations.jsonl and policy.md> [--url <server>]

Without --url it starts a server on an empty database. A server given with --url must be on this machine, with
CAUCE_ALLOW_HOSTS=127.0.0.1 and CAUCE_RATE_LIMIT=off; set CAUCE_OPERATOR_KEY here to its key. It gains two workspaces.`;

async function replay(data: ReturnType<typeof readRecordings>, target: Target): Promise<boolean> {
  const calls = data.recordings.flatMap(callsOf);
  const writes = calls.filter((call) => call.writes).length;
  console.log(
    `Replaying ${data.recordings.length} conversations: ${calls.length} tool calls, ${writes} of them writes.`,
  );

  const started = performance.now();
  const passes = await Promise.all(
    (["accepted", "rejected"] as const).map(async (policy) => ({ policy, ...(await replayAll(data, policy, target)) })),
  );
  for (const { policy, requests, invalid, reads, writes, faults } of passes) {
    console.log(`\nWith every card ${policy}: ${requests} provider requests, ${invalid} invalid; ${reads} reads ran.`);
    for (const [fate, count] of writes) console.log(`${String(count).padStart(5)} writes: ${fate}`);
    for (const fault of faults) console.error(`FAULT ${fault}`);
  }
  const faults = passes.flatMap((pass) => pass.faults).length;
  console.log(`\n${faults} faults, in ${Math.round((performance.now() - started) / 1000)} s.`);
  return faults === 0;
}

async function main(): Promise<boolean> {
  const { values, positionals } = parseArgs({ options: { url: { type: "string" } }, allowPositionals: true });
  const [folder] = positionals;
  if (!folder) throw new Error(USAGE);
  // npm runs scripts from the project's root, wherever the command was typed.
  const data = readRecordings(path.resolve(process.env.INIT_CWD ?? ".", folder));

  if (values.url) {
    const operatorKey = process.env.CAUCE_OPERATOR_KEY;
    if (!operatorKey) throw new Error(USAGE);
    return replay(data, { url: new URL(values.url).origin, operatorKey });
  }
  await ensureBuild();
  const server = await startServer();
  return replay(data, { url: server.url, operatorKey: OPERATOR_KEY }).finally(server.stop);
}

const passed = await main().catch((error) => console.error(error instanceof Error ? error.message : error));
process.exit(passed ? 0 : 1);
