import { type ChildProcess, spawn } from "node:child_process";
import { READING_MEMORY_MB, READING_SECONDS } from "@/lib/knowledge/bounds";
import { refusals } from "@/lib/knowledge/reading/refusals";
import type { Outcome, Task } from "./reader-process";

// Run from its source, like the server's own start script, so the parsers stay out of Next's bundles.
const PROGRAM = "lib/knowledge/indexing/reader-process.ts";
const IDLE_MS = 10_000;
/** After a larger file the process is not reused, so its leftovers do not count against the next one. */
const REUSE_BELOW_BYTES = 100_000;

let spare: { child: ChildProcess; timer: NodeJS.Timeout } | undefined;

function takeProcess(): ChildProcess {
  const kept = spare?.child;
  clearTimeout(spare?.timer);
  spare = undefined;
  if (kept?.connected) return kept;
  const heap = `--max-old-space-size=${READING_MEMORY_MB * 0.75}`;
  const child = spawn(process.execPath, [heap, "--import", "tsx/esm", PROGRAM], {
    // The child process gets none of the server's settings or keys.
    env: { NODE_ENV: process.env.NODE_ENV, TMPDIR: process.env.TMPDIR, SystemRoot: process.env.SystemRoot },
    stdio: ["ignore", "ignore", "inherit", "ipc"],
    serialization: "advanced",
  });
  child.unref();
  child.channel?.unref();
  return child;
}

/** Files come several at a time, and starting the process takes longer than reading most of them. */
function release(child: ChildProcess, reusable: boolean): void {
  const end = () => child.kill("SIGKILL");
  if (reusable && !spare) spare = { child, timer: setTimeout(end, IDLE_MS).unref() };
  else end();
}

/** Reads and indexes a file in another process, within limits of time and memory. It rejects only if that could not run. */
export async function readApart(task: Task, signal: AbortSignal, seconds = READING_SECONDS): Promise<Outcome> {
  signal.throwIfAborted();
  const child = takeProcess();
  let stop = () => {};
  let reusable = false;
  try {
    return await new Promise<Outcome>((resolve, reject) => {
      const timer = setTimeout(() => resolve({ error: refusals.tooSlow }), seconds * 1000);
      const abort = () => reject(signal.reason);
      const answered = (outcome: Outcome) => {
        reusable = task.bytes.length < REUSE_BELOW_BYTES;
        resolve(outcome);
      };
      const exited = (code: number | null, how: string | null) =>
        how === "SIGKILL" || how === "SIGABRT" || code === 134
          ? resolve({ error: refusals.tooMuchMemory })
          : reject(new Error(`The reader ended with ${how ?? code}.`));
      signal.addEventListener("abort", abort);
      child.on("message", answered).on("exit", exited).removeAllListeners("error").on("error", reject).send(task);
      stop = () => {
        clearTimeout(timer);
        signal.removeEventListener("abort", abort);
        child.off("message", answered).off("exit", exited);
      };
    });
  } finally {
    stop();
    release(child, reusable);
  }
}
