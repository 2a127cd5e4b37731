import { inArray } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { deliveries, notifications } from "@/db/schema/notifications";
import { dropJobs } from "@/lib/platform/jobs/send-job";
import { ring } from "./bell/ring";
import { deliveryJobs } from "./deliveries/jobs";

/** Before conversations are deleted. The rows would cascade, but their jobs and the open bells would not follow. */
export async function forgetConversations(tx: Database, ids: string[]): Promise<void> {
  const unlisted = await tx
    .delete(notifications)
    .where(inArray(notifications.conversationId, ids))
    .returning({ userId: notifications.userId });
  await ring(
    tx,
    unlisted.map(({ userId }) => userId),
  );
  const gone = await tx
    .delete(deliveries)
    .where(inArray(deliveries.conversationId, ids))
    .returning({ id: deliveries.id, status: deliveries.status });
  const waiting = gone.filter(({ status }) => status === "pending").map(({ id }) => id);
  await dropJobs(tx, Object.values(deliveryJobs), waiting);
}
