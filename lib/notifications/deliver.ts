import type { Locked } from "@/lib/conversations/store/lock";
import type { Email } from "@/lib/server/send-email";
import { settings } from "@/lib/server/settings";
import { queueDelivery } from "./deliveries/queue-delivery";
import type { NotificationKind } from "./views";

/**
 * Sends an email about a conversation once its transaction commits, with retries and an entry in the delivery log.
 * It does nothing without SMTP_URL, or for a test conversation. By default it is logged as a reply to the customer.
 */
export async function deliver(
  { tx, row }: Locked,
  { to, subject, text }: Email,
  toMember?: { event: NotificationKind; userId: string },
): Promise<void> {
  if (row.test || !settings().smtpUrl) return;
  await queueDelivery(tx, {
    workspaceId: row.workspaceId,
    conversationId: row.id,
    channel: "email",
    event: "reply",
    ...toMember,
    recipient: to,
    subject,
    body: text,
  });
}
