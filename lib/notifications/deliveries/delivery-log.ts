import { and, desc, eq, ne } from "drizzle-orm";
import type { z } from "zod";
import { db } from "@/db/client";
import { deliveries } from "@/db/schema/notifications";
import type { Language } from "@/lib/language/languages";
import { readStored, texts } from "@/lib/language/texts";
import { type Delivery, deliverySchema } from "@/lib/notifications/views";
import { AppError, notFound } from "@/lib/platform/errors";
import { dropJobs, sendJob } from "@/lib/platform/jobs/send-job";
import { olderThan, pageQuerySchema, timeCursor, toPage } from "@/lib/platform/page";
import type { Admin } from "@/lib/workspaces/actor";
import { deliveryJobs } from "./jobs";
import type { DeliveryRow } from "./outcome";

export const deliveriesQuerySchema = pageQuerySchema.extend(
  deliverySchema.pick({ status: true, channel: true }).partial().shape,
);

/** Never the body: an email to a customer holds a link that opens their chat. */
export function deliveryView(row: DeliveryRow, language: Language): Delivery {
  return deliverySchema.parse({
    ...row,
    lastError: row.lastError && readStored(row.lastError, language),
    lastAttemptAt: row.lastAttemptAt?.toISOString() ?? null,
    createdAt: row.createdAt.toISOString(),
  });
}

export async function listDeliveries(admin: Admin, query: z.infer<typeof deliveriesQuerySchema>, language: Language) {
  const rows = await db()
    .select()
    .from(deliveries)
    .where(
      and(
        eq(deliveries.workspaceId, admin.workspaceId),
        query.status && eq(deliveries.status, query.status),
        query.channel && eq(deliveries.channel, query.channel),
        olderThan(query, deliveries.createdAt, deliveries.id),
      ),
    )
    .orderBy(desc(deliveries.createdAt), desc(deliveries.id))
    .limit(query.limit + 1);
  return toPage(
    rows,
    query,
    (row) => timeCursor(row.createdAt, row.id),
    (row) => deliveryView(row, language),
  );
}

/** Tries now, and starts the retries afresh. */
export function retryDelivery(admin: Admin, id: string, language: Language): Promise<Delivery> {
  const own = and(eq(deliveries.workspaceId, admin.workspaceId), eq(deliveries.id, id));
  return db().transaction(async (tx) => {
    const [row] = await tx
      .update(deliveries)
      .set({ status: "pending" })
      .where(and(own, ne(deliveries.status, "sent")))
      .returning();
    if (!row && (await tx.$count(deliveries, own)))
      throw new AppError("conflict", texts.notifications.alreadyDelivered);
    if (!row) throw notFound(texts.notifications.theDelivery);
    await dropJobs(tx, [deliveryJobs[row.channel]], [id]);
    await sendJob(deliveryJobs[row.channel], { id }, { key: id, tx });
    return deliveryView(row, language);
  });
}
