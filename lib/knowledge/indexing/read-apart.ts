import { type ChildProcess, spawn } from "node:child_process";
import { READING_MEMORY_MB, READING_SECONDS } from "@/lib/knowledge/bounds";
import { refusals } from "@/lib/knowledge/reading/refusals";
import type { Localized } from "@/lib/language/languages";
import { type Program, programArguments } from "@/lib/platform/programs";
import type { Outcome, Task } from "./reader-process";

const PROGRAM = "lib/knowledge/indexing/reader-process.ts";
const IDLE_MS = 10_000;
/** After a larger file the process is not reused, so its leftovers do not count against the next one. */
const REUSE_BELOW_BYTES = 100_000;

function startProcess(program: Program): ChildProcess {
  const heap = `--max-old-space-size=${READING_MEMORY_MB * 0.75}`;
  const child = spawn(process.execPath, [heap, ...programArguments(program)], {
    // The child process gets none of the server's settings or keys.
    env: { NODE_ENV: process.env.NODE_ENV, TMPDIR: process.env.TMPDIR, SystemRoot: process.env.SystemRoot },
    stdio: ["ignore", "ignore", "inherit", "ipc"],
    serialization: "advanced",
  });
  child.unref();
  child.channel?.unref();
  return child;
}

/** One task at a time. A process that does not answer, for whatever reason, is killed. */
export async function askProcess<Answer>(
  child: ChildProcess,
  task: object,
  signal: AbortSignal,
  seconds = READING_SECONDS,
): Promise<Answer | { error: Localized }> {
  let stop = () => {};
  let hasAnswered = false;
  try {
    signal.throwIfAborted();
    return await new Promise((resolve, reject) => {
      const timer = setTimeout(() => resolve({ error: refusals.tooSlow }), seconds * 1000);
      const abort = () => reject(signal.reason);
      const answered = (answer: Answer) => {
        hasAnswered = true;
        resolve(answer);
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
    if (!hasAnswered) child.kill("SIGKILL");
  }
}

export const isUsable = (child?: ChildProcess): child is ChildProcess => Boolean(child?.connected && !child.killed);

const spares = new Map<Program, { child: ChildProcess; timer: NodeJS.Timeout }>();

export function takeProcess(program: Program): ChildProcess {
  const { child, timer } = spares.get(program) ?? {};
  clearTimeout(timer);
  spares.delete(program);
  return isUsable(child) ? child : startProcess(program);
}

/** Files and sites come several at a time, and starting the process takes longer than reading most of them. */
export function release(program: Program, child: ChildProcess, reusable: boolean): void {
  const end = () => child.kill("SIGKILL");
  if (reusable && isUsable(child) && !isUsable(spares.get(program)?.child))
    spares.set(program, { child, timer: setTimeout(end, IDLE_MS).unref() });
  else end();
}

/** Reads and indexes a file in another process, within limits of time and memory. It rejects only if that could not run. */
export async function readApart(task: Task, signal: AbortSignal, seconds?: number): Promise<Outcome> {
  const child = takeProcess(PROGRAM);
  const outcome = await askProcess<Outcome>(child, task, signal, seconds);
  release(PROGRAM, child, task.bytes.length < REUSE_BELOW_BYTES);
  return outcome;
}
