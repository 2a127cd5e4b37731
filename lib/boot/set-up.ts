import { connection } from "@/db/client";
import { weeklyEmailJob } from "@/lib/analytics/results/weekly-email";
import { noteAttemptJob } from "@/lib/conversations/email/note-attempt";
import { seedDemo } from "@/lib/demo/seed-demo";
import { knowledgeJobs } from "@/lib/knowledge/jobs";
import { deliveryJobs } from "@/lib/notifications/deliveries/jobs";
import { startJobs } from "@/lib/platform/jobs/start-jobs";
import { requireSameSecret } from "@/lib/platform/last-secret";
import { syncJob } from "@/lib/publishing/sources/sync-job";
import { runJob } from "@/lib/test-cases/runs/run-job";
import { printSetupLink } from "@/lib/workspaces/setup/setup-link";

/**
 * Creates what the database lacks and starts the jobs, returning how to stop them. Instances take turns: pg-boss
 * deadlocks when two create a queue at once, and each would publish the demo.
 */
export function setUp(): Promise<() => Promise<void>> {
  return connection().exclusively(async () => {
    await requireSameSecret();
    const stopJobs = await startJobs([
      ...knowledgeJobs,
      syncJob,
      ...Object.values(deliveryJobs),
      noteAttemptJob,
      runJob,
      weeklyEmailJob,
    ]);
    await printSetupLink();
    await seedDemo();
    return stopJobs;
  });
}
