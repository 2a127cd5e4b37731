import { sweepOrphans } from "@/lib/knowledge/indexing/sweep-orphans";
import { syncDueSources } from "@/lib/knowledge/sources/queue-sync";
import { pruneNotifications } from "@/lib/notifications/prune";
import { every } from "@/lib/platform/every";
import { sweepConversations } from "./retention";

/** Every instance sweeps; they pass over each other's rows. Returns how to stop, after the batch in hand. */
export function startSweeping(): () => Promise<void> {
  const stopping = new AbortController();
  const stop = every(600_000, "deleting old data", async () => {
    await sweepConversations(stopping.signal);
    await pruneNotifications(stopping.signal);
    await sweepOrphans();
    await syncDueSources();
  });
  return () => {
    stopping.abort();
    return stop();
  };
}
