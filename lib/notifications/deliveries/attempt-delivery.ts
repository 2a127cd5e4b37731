import { and, eq, ne, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { deliveries } from "@/db/schema/notifications";
import { sendJob } from "@/lib/platform/jobs/send-job";
import { attemptEmail } from "./attempt-email";
import { attemptWebhook } from "./attempt-webhook";
import { type DeliveryRow, type Outcome, replyAttempted } from "./outcome";

/** Tries once and logs how it went. Returns nothing if the delivery was erased or sent by another meanwhile. */
export async function attemptDelivery(
  delivery: DeliveryRow,
  { isLast }: { isLast: boolean },
): Promise<(DeliveryRow & Pick<Outcome, "waitSeconds">) | undefined> {
  const { error, final, waitSeconds, recipient } = await (delivery.channel === "email" ? attemptEmail : attemptWebhook)(
    delivery,
  );
  return db().transaction(async (tx) => {
    const [after] = await tx
      .update(deliveries)
      .set({
        status: !error ? "sent" : final || isLast ? "failed" : "pending",
        attempts: sql`${deliveries.attempts} + 1`,
        lastAttemptAt: new Date(),
        lastError: error ?? null,
        recipient,
      })
      .where(and(eq(deliveries.id, delivery.id), ne(deliveries.status, "sent")))
      .returning();
    if (after?.event === "reply") await sendJob(replyAttempted, { id: after.id }, { tx });
    return after && { ...after, waitSeconds };
  });
}
