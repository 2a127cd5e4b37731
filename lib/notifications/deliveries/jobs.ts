import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { deliveries } from "@/db/schema/notifications";
import { defineJob, type Job } from "@/lib/platform/jobs/job";
import { sendJob } from "@/lib/platform/jobs/send-job";
import { attemptDelivery } from "./attempt-delivery";

/** With waits that double from a few seconds, the last attempt comes one to one and a half days after the first. */
export const RETRIES = 15;

const MAX_WAIT_SECONDS = 24 * 3600;

/** `earlier` counts the attempts of the jobs that this one takes over from. */
const dataSchema = z.object({ id: z.string(), earlier: z.int().optional() });

const deliveryJob = (name: string): Job<z.infer<typeof dataSchema>> =>
  defineJob({
    name,
    data: dataSchema,
    retries: RETRIES,
    concurrency: 4,
    async run({ id, earlier = 0 }, { attempt }) {
      const [delivery] = await db()
        .select()
        .from(deliveries)
        .where(and(eq(deliveries.id, id), eq(deliveries.status, "pending")));
      const attempts = earlier + attempt;
      const after = delivery && (await attemptDelivery(delivery, { isLast: attempts > RETRIES }));
      if (after?.status !== "pending") return;
      // The error omits the reason, which can name a customer. That stays in the delivery's row, which an erasure
      // deletes.
      if (!after.waitSeconds && earlier === 0) throw new Error(`Delivery ${id} failed.`);
      // The queue's own retries cannot be told how long to wait, so from here on each attempt is a new job.
      const delaySeconds = Math.min(Math.max(Math.ceil(after.waitSeconds ?? 0), 2 ** attempts), MAX_WAIT_SECONDS);
      await sendJob(deliveryJob(name), { id, earlier: attempts }, { key: id, delaySeconds });
    },
  });

/** A queue each, so that a mail server that hangs delays no webhook. */
export const deliveryJobs = { email: deliveryJob("send-email"), webhook: deliveryJob("call-webhook") };
