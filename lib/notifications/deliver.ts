import type { Locked } from "@/db/schema/conversations";
import type { Email } from "@/lib/platform/send-email";
import { settings } from "@/lib/platform/settings";
import type { NotificationKind } from "@/lib/protocol/team";
import { queueDelivery } from "./deliveries/queue-delivery";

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
