import { inArray, lt, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { deliveries, notifications } from "@/db/schema/notifications";
import { inBatches } from "@/lib/platform/in-batches";

const KEPT_DAYS = 30;
const BATCH = 1000;

export async function pruneNotifications(signal?: AbortSignal): Promise<void> {
  for (const table of [notifications, deliveries]) {
    const old = db()
      .select({ id: table.id })
      .from(table)
      .where(lt(table.createdAt, sql`now() - make_interval(days => ${KEPT_DAYS})`))
      .limit(BATCH)
      .for("update", { skipLocked: true });
    const deleteSome = () => db().delete(table).where(inArray(table.id, old)).returning({ id: table.id });
    await inBatches(async () => (await deleteSome()).length, signal);
  }
}
