// The program that `read-apart.ts` starts. It touches neither the database nor the network.
import { Worker } from "node:worker_threads";
import { READING_MEMORY_MB } from "@/lib/knowledge/bounds";
import { type FileToRead, readFile } from "@/lib/knowledge/reading/read-file";
import { Unreadable } from "@/lib/knowledge/reading/refusals";
import type { Localized } from "@/lib/language/languages";
import { buildIndex, type Index, type IndexOptions, rebuildIndex } from "./build-index";

/** The bytes of an `exported` document are its JSON, already checked. */
export type Task = (FileToRead | { format: "exported"; bytes: Buffer }) & Omit<IndexOptions, "typed">;
export type Outcome = { index: Index } | { error: Localized };

// A thread of its own, since a parser can hold the main one. The heap's limit does not count buffers.
const watchdog = `
  const parent = process.ppid;
  setInterval(() => {
    const isOver = process.memoryUsage.rss() > ${READING_MEMORY_MB * 2 ** 20};
    if (isOver || process.ppid !== parent) process.kill(process.pid, "SIGKILL");
  }, 100);`;
new Worker(watchdog, { eval: true, execArgv: [] }).unref();

async function perform(task: Task): Promise<Outcome> {
  try {
    if (task.format === "exported") return { index: rebuildIndex(JSON.parse(task.bytes.toString())) };
    const typed = task.format === "typed" ? task.bytes.toString() : undefined;
    return { index: buildIndex(await readFile(task), { ...task, typed }) };
  } catch (error) {
    if (error instanceof Unreadable) return { error: error.reason };
    throw error;
  }
}

process.on("message", async (task: Task) => process.send?.(await perform(task)));
process.on("disconnect", () => process.exit());
