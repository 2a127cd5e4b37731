import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { deliveries } from "@/db/schema/notifications";
import { byId, withConversation } from "@/lib/conversations/store/lock";
import { replyAttempted } from "@/lib/notifications/deliveries/outcome";
import { notifyBounced } from "@/lib/notifications/notify";
import { defineJob } from "@/lib/platform/jobs/job";

const problems = { pending: "delayed", failed: "bounced", sent: null } as const;

/** Shows the team how the latest attempt to email the customer went, at the address that they now give. */
export const noteAttemptJob = defineJob({
  ...replyAttempted,
  async run({ id }) {
    const [attempted] = await db().select().from(deliveries).where(eq(deliveries.id, id));
    if (!attempted?.conversationId) return;
    await withConversation(byId(attempted.conversationId), async (locked) => {
      const { row } = locked;
      if (attempted.recipient !== row.contactEmail) return;
      const problem = problems[attempted.status];
      if (problem === "bounced" && row.emailProblem !== problem) await notifyBounced(locked);
      row.emailProblem = problem;
    });
  },
});
