import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

type Environment = Record<string, string>;

/** Runs a program on this terminal and tells whether it succeeded. It does not outlive this process. */
export async function run(program: string, args: string[], env: Environment = {}): Promise<boolean> {
  const child = spawn(program, args, { stdio: "inherit", env: { ...process.env, ...env } });
  const stop = () => child.kill();
  process.once("exit", stop);
  const [code] = await once(child, "exit").finally(() => process.off("exit", stop));
  return code === 0;
}

const require = createRequire(import.meta.url);

/** Runs a package's command with no shell in between, so that it works on every system and can be stopped. */
export function runBin(packageName: string, [bin = "", ...args]: string[], env?: Environment): Promise<boolean> {
  // Not `require.resolve`, which a package's `exports` can refuse.
  const folder = require.resolve
    .paths(packageName)
    ?.map((modules) => path.join(modules, packageName))
    .find(existsSync);
  if (!folder) throw new Error(`${packageName} is not installed.`);
  return run(process.execPath, [path.join(folder, require(path.join(folder, "package.json")).bin[bin]), ...args], env);
}

/** Ends a command with the cause of its failure rather than a stack trace. */
export function fail(error: unknown): never {
  console.error(`\n${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
