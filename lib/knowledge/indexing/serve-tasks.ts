import { Worker } from "node:worker_threads";
import { READING_MEMORY_MB } from "@/lib/knowledge/bounds";
import { Unreadable } from "@/lib/knowledge/reading/refusals";

// A thread of its own, since a parser can hold the main one. The heap's limit does not count buffers.
const watchdog = `
  const parent = process.ppid;
  setInterval(() => {
    const isOver = process.memoryUsage.rss() > ${READING_MEMORY_MB * 2 ** 20};
    if (isOver || process.ppid !== parent) process.kill(process.pid, "SIGKILL");
  }, 100);`;

/** The child's side of `askProcess`. */
export function serveTasks<Task>(perform: (task: Task) => Promise<object>): void {
  new Worker(watchdog, { eval: true, execArgv: [] }).unref();
  process.on("message", async (task: Task) => {
    const outcome = await perform(task).catch((error) => {
      if (error instanceof Unreadable) return { error: error.reason };
      throw error;
    });
    process.send?.(outcome);
  });
  process.on("disconnect", () => process.exit());
}
