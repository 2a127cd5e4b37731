import { setImmediate } from "node:timers/promises";
import { sql } from "drizzle-orm";
import type PgBoss from "pg-boss";
import { db } from "@/db/client";
import { every } from "@/lib/platform/every";
import { describeError, log } from "@/lib/platform/log";
import type { Job } from "./job";

/** A job whose instance has been silent for this long is given to another. */
export const SILENCE_SECONDS = 20;

/** pg-boss expires a job a fixed time after its start. Moving the start lets long jobs live and dead ones return soon. */
function keepAlive(name: string, id: string) {
  return every((SILENCE_SECONDS * 1000) / 4, "renewing a job", async () => {
    await db().execute(
      sql`update pgboss.job set started_on = now() where name = ${name} and id = ${id}::uuid and state = 'active'`,
    );
  });
}

/** Runs one kind of job, one at a time. Unlike pg-boss's own worker, it takes the next job without a pause. */
export function createWorker(boss: PgBoss, job: Job, signal: AbortSignal) {
  let draining: Promise<void> | undefined;
  let woken = false;

  async function runNext(): Promise<boolean> {
    const [next] = await boss.fetch(job.name, { includeMetadata: true });
    if (!next) return false;
    const stopRenewing = keepAlive(job.name, next.id);
    try {
      await job.run(job.data.parse(next.data), { attempt: next.retryCount + 1, signal });
      await boss.complete(job.name, next.id);
    } catch (err) {
      if (!signal.aborted) log().warn({ err, job: job.name }, "job failed");
      await boss.fail(job.name, next.id, describeError(err));
    } finally {
      await stopRenewing();
    }
    return true;
  }

  async function drain(): Promise<void> {
    do {
      // The embedded database never yields to the event loop, so yield between jobs to let requests through.
      await setImmediate();
      woken = false;
    } while (!signal.aborted && ((await runNext()) || woken));
  }

  return {
    wake() {
      woken = true;
      draining ??= drain()
        .catch((err) => log().error({ err, job: job.name }, "fetching jobs failed"))
        .finally(() => {
          draining = undefined;
        });
    },
    idle: () => draining,
  };
}
