import { closeDatabase, connection, openDatabase } from "@/db/client";
import { queueWeeklyEmails } from "@/lib/analytics/results/weekly-email";
import { tidySummaries } from "@/lib/analytics/summarise";
import { startChannels } from "@/lib/channels/start-channels";
import { startUpkeep } from "@/lib/conversations/start-upkeep";
import { releaseOrphans } from "@/lib/inbox/release-orphans";
import { askThoseWhoFinished, runTimers } from "@/lib/inbox/timers";
import { bells } from "@/lib/notifications/bell/ring";
import { every } from "@/lib/platform/every";
import { stampAddresses } from "@/lib/platform/http/request";
import { settings } from "@/lib/platform/settings";
import { startSweeping } from "@/lib/privacy/start-sweeping";
import { deleteExpiredSessions } from "@/lib/workspaces/auth/session";
import { setUp } from "./set-up";

/** Everything that must happen before the first request. Returns how to stop it again. */
export async function boot(): Promise<() => Promise<void>> {
  stampAddresses();
  await openDatabase(settings());
  const stopJobs = await setUp();
  const stopUpkeep = await startUpkeep();
  const stopChannels = await startChannels();
  await bells.listen();
  const chores = [
    startSweeping(),
    every(10_000, "running the inbox's timers", runTimers),
    every(2000, "asking for satisfaction", askThoseWhoFinished),
    every(60_000, "releasing conversations", releaseOrphans),
    every(3_600_000, "deleting expired sessions", deleteExpiredSessions),
    every(600_000, "queueing the weekly emails", queueWeeklyEmails),
    every(600_000, "tidying summaries", tidySummaries),
    every(60_000, "tidying the database", async () => connection().tidy?.()),
  ];
  const stopChores = () => Promise.all(chores.map((stop) => stop()));
  return () => stopChannels().then(stopUpkeep).then(stopChores).then(stopJobs).then(closeDatabase);
}
