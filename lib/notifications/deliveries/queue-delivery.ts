import type { Database } from "@/db/connection";
import { deliveries } from "@/db/schema/notifications";
import { newId } from "@/lib/definition/new-id";
import { sendJob } from "@/lib/platform/jobs/send-job";
import { deliveryJobs } from "./jobs";

/** The row and its job commit with the change that they tell of, or not at all. */
export async function queueDelivery(tx: Database, delivery: Omit<typeof deliveries.$inferInsert, "id">): Promise<void> {
  const id = newId("dlv");
  await tx.insert(deliveries).values({ id, ...delivery });
  await sendJob(deliveryJobs[delivery.channel], { id }, { key: id, tx });
}
