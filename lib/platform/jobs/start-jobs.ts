import PgBoss from "pg-boss";
import { connection } from "@/db/client";
import { every } from "@/lib/platform/every";
import { log } from "@/lib/platform/log";
import { JOBS_CHANNEL, type Job, running } from "./job";
import { createWorker, SILENCE_SECONDS } from "./worker";

/** Finds retries and other instances' jobs. A job sent here starts at once. */
const POLL_MS = 5000;

/** Returns how to stop, which interrupts the jobs in hand and leaves them for the next start. */
export async function startJobs(jobs: Job[]): Promise<() => Promise<void>> {
  const boss = new PgBoss({
    db: connection().forJobs,
    schedule: false,
    maintenanceIntervalSeconds: SILENCE_SECONDS / 2,
    archiveCompletedAfterSeconds: 3600,
    deleteAfterDays: 1,
  });
  boss.on("error", (err) => log().error({ err }, "the job queue failed"));
  await boss.start();
  for (const { name, retries: retryLimit = 5 } of jobs) {
    const queue = { name, retryLimit, retryDelay: 2, retryBackoff: true, expireInSeconds: SILENCE_SECONDS };
    await boss.createQueue(name, { ...queue, policy: "short" });
  }

  const stopping = new AbortController();
  const workers = jobs.flatMap((job) =>
    Array.from({ length: job.concurrency ?? 1 }, () => ({
      name: job.name,
      ...createWorker(boss, job, stopping.signal),
    })),
  );
  function wake(name: string) {
    for (const worker of workers) if (worker.name === name) worker.wake();
  }
  Object.assign(running(), { boss, wake });
  async function poll() {
    for (const worker of workers) worker.wake();
  }
  await connection().listen(JOBS_CHANNEL, wake, poll);
  await poll();
  const stopPolling = every(POLL_MS, "polling for jobs", poll);

  return async () => {
    stopping.abort();
    await stopPolling();
    await Promise.all(workers.map((worker) => worker.idle()));
    await boss.stop({ graceful: false });
  };
}
