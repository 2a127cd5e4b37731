import { closeDatabase, connection, openDatabase } from "@/db/client";
import { startUpkeep } from "@/lib/conversations/start-upkeep";
import { startSweeping } from "@/lib/data/start-sweeping";
import { seedDemo } from "@/lib/demo/seed-demo";
import { knowledgeJobs } from "@/lib/knowledge/jobs";
import { bells } from "@/lib/notifications/bell/ring";
import { deliveryJobs } from "@/lib/notifications/deliveries/jobs";
import { runJob } from "@/lib/testing/runs/run-job";
import { deleteExpiredSessions } from "@/lib/workspaces/auth/delete-expired-sessions";
import { printSetupLink } from "@/lib/workspaces/setup/setup-link";
import { every } from "./every";
import { stampAddresses } from "./http/request";
import { startJobs } from "./jobs/start-jobs";
import { recordSecret } from "./last-secret";
import { settings } from "./settings";

/** Everything that must happen before the first request. Returns how to stop it again. */
export async function boot(): Promise<() => Promise<void>> {
  stampAddresses();
  await openDatabase(settings());
  await recordSecret();
  const stopJobs = await startJobs([...knowledgeJobs, ...Object.values(deliveryJobs), runJob]);
  await printSetupLink();
  await seedDemo();
  const stopUpkeep = await startUpkeep();
  await bells.listen();
  const chores = [
    startSweeping(),
    every(3_600_000, "deleting expired sessions", deleteExpiredSessions),
    every(60_000, "tidying the database", async () => connection().tidy?.()),
  ];
  const stopChores = () => Promise.all(chores.map((stop) => stop()));
  return () => stopUpkeep().then(stopChores).then(stopJobs).then(closeDatabase);
}
