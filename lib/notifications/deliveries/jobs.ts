import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { deliveries } from "@/db/schema/notifications";
import { defineJob } from "@/lib/server/jobs/job";
import { attemptDelivery } from "./attempt-delivery";

/** With waits that double from a few seconds, the last attempt comes one to one and a half days after the first. */
export const RETRIES = 15;

const deliveryJob = (name: string) =>
  defineJob({
    name,
    data: z.object({ id: z.string() }),
    retries: RETRIES,
    concurrency: 4,
    async run({ id }, { attempt }) {
      const [delivery] = await db()
        .select()
        .from(deliveries)
        .where(and(eq(deliveries.id, id), eq(deliveries.status, "pending")));
      const after = delivery && (await attemptDelivery(delivery, { isLast: attempt > RETRIES }));
      // The reason can name a customer, so it stays in the row, which is erased with them.
      if (after?.status === "pending") throw new Error(`Delivery ${id} failed.`);
    },
  });

/** A queue each, so that a mail server that hangs delays no webhook. */
export const deliveryJobs = { email: deliveryJob("send-email"), webhook: deliveryJob("call-webhook") };
