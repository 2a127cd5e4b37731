import { once } from "node:events";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { z } from "zod";
import { closeDatabase, db, openDatabase } from "@/db/client";
import { openFreshDatabase } from "@/e2e/support/fresh-database";
import { checkHealth } from "@/lib/platform/health";
import { settings } from "@/lib/platform/settings";
import { defineJob, running } from "./job";
import { sendJob } from "./send-job";
import { startJobs } from "./start-jobs";

await openFreshDatabase();

test("jobs that were waiting, interrupted or held by a dead instance all run after a restart", async () => {
  const runs: string[] = [];
  const job = defineJob({
    name: "example",
    data: z.object({ id: z.string() }),
    async run({ id }, { attempt, signal }) {
      runs.push(`${id} ${attempt}`);
      if (id !== "interrupted" || attempt > 1) return;
      await once(signal, "abort");
      signal.throwIfAborted();
    },
  });
  const ran = () => expect.poll(() => runs.toSorted(), { timeout: 120_000 });

  let stop = await startJobs([job]);
  await sendJob(job, { id: "interrupted" });
  await ran().toEqual(["interrupted 1"]);
  await sendJob(job, { id: "orphaned" });
  // As an instance that took it a minute ago and was killed would have left it.
  await running().boss?.fetch(job.name);
  await db().execute(
    sql`update pgboss.job set started_on = now() - interval '1 minute' where data->>'id' = 'orphaned'`,
  );
  await sendJob(job, { id: "waiting" }, { key: "same" });
  await sendJob(job, { id: "duplicate" }, { key: "same" });
  await stop();
  await closeDatabase();

  await openDatabase(settings());
  stop = await startJobs([job]);
  await ran().toEqual(["interrupted 1", "interrupted 2", "orphaned 2", "waiting 1"]);
  await stop();
});

test("the database outlives a failure in the queue's upkeep", async () => {
  const stop = await startJobs([]);
  await expect(running().boss?.getDb().executeSql("BEGIN; select 1 / 0; COMMIT;", [])).rejects.toThrow("by zero");
  expect(await checkHealth()).toEqual({ status: "ok" });
  expect(await Promise.all([1, 2].map(() => running().boss?.isInstalled()))).toEqual([true, true]);
  await stop();
});
