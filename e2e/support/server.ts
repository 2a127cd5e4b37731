import { spawn } from "node:child_process";
import { once } from "node:events";
import { somePort } from "./http";
import { freshStorage } from "./storage";

type Storage = Awaited<ReturnType<typeof freshStorage>>;
type Environment = Record<string, string | undefined>;
type Options = { env?: Environment; storage?: Storage; args?: string[]; cwd?: string; isEmbedded?: boolean };

// Optimising the embedded database's WebAssembly costs a test's server more than it saves. Benchmarks keep it.
const flags = process.env.VITEST || process.env.TEST_WORKER_INDEX ? ["--liftoff-only"] : [];

/** Resolves once the server is ready, and rejects with its output if it exits first. */
async function launch(args: string[], env: Environment, write: (text: string) => void, cwd?: string) {
  const child = spawn(process.execPath, [...flags, ...args], {
    // The lifecycle event makes the server follow its parent, should the tests be killed.
    env: { ...process.env, NODE_OPTIONS: "", npm_lifecycle_event: "test", ...env },
    cwd,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const closed = once(child, "close");
  let output = "";
  await new Promise<void>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => {
        write(text);
        output += text;
        if (output.includes("Cauce is ready")) resolve();
      });
    }
    closed.then(([code]) => reject(new Error(`The server exited with code ${code}:\n${output}`)), reject);
  });
  return async (signal: NodeJS.Signals) => {
    child.kill(signal);
    const [code] = await closed;
    return code as number | null;
  };
}

/**
 * The production build (`npm run build`) in a process of its own. Servers that are given the same `storage` share a
 * database, which the caller then removes; at the same time, only on PostgreSQL.
 */
export async function startServer(options: Options = {}) {
  const storage = options.storage ?? (await freshStorage(options.isEmbedded ? "" : undefined));
  const removeOwnStorage = () => (options.storage ? undefined : storage.remove());
  const env = { ...storage.env, PORT: String(await somePort()), ...options.env };
  let output = "";
  const { args = ["--import", "tsx/esm", "scripts/cli/start.ts", "--built"] } = options;
  const start = () => launch(args, env, (text) => (output += text), options.cwd);

  let end = await start().catch(async (error) => {
    await removeOwnStorage();
    throw error;
  });
  return {
    url: `http://127.0.0.1:${env.PORT}`,
    /** Everything printed so far, across restarts. */
    output: () => output,
    /** As a crash: nothing gets to finish. */
    kill: () => end("SIGKILL"),
    /** As a deployment does. Resolves with the exit code. */
    terminate: () => end("SIGTERM"),
    /** On the same port and data, after killing it if it still runs. */
    async restart() {
      await end("SIGKILL");
      end = await start();
    },
    async stop() {
      await end("SIGTERM");
      await removeOwnStorage();
    },
  };
}

export type Server = Awaited<ReturnType<typeof startServer>>;
