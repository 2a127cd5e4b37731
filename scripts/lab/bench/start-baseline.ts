import { spawn } from "node:child_process";
import { once } from "node:events";
import { somePort } from "@/e2e/support/http";
import { runBin } from "../../run";

const FOLDER = "scripts/lab/bench/baseline";
const production = { NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" } as const;

export async function buildBaseline(): Promise<void> {
  if (!(await runBin("next", ["next", "build", FOLDER], production))) throw new Error("The baseline did not build.");
}

export async function startBaseline(env: Record<string, string>) {
  const port = String(await somePort());
  const args = ["node_modules/next/dist/bin/next", "start", FOLDER, "--hostname", "127.0.0.1", "--port", port];
  const child = spawn(process.execPath, [...args, "--keepAliveTimeout", "620000"], {
    env: { ...process.env, ...production, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.once("exit", () => child.kill("SIGKILL"));
  for await (const text of child.stdout.iterator({ destroyOnReturn: false })) if (String(text).includes("Ready")) break;
  return { url: `http://127.0.0.1:${port}`, stop: () => child.kill("SIGKILL") && once(child, "exit") };
}
