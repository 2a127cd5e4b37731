import { and, eq } from "drizzle-orm";
import type { Locked } from "@/db/schema/conversations";
import { webhooks } from "@/db/schema/notifications";
import { teams } from "@/db/schema/workspaces";
import { queueDelivery } from "@/lib/notifications/deliveries/queue-delivery";
import { inboxUrl } from "@/lib/notifications/headline";
import type { Delivery } from "@/lib/notifications/views";
import type { WebhookEvent } from "@/lib/protocol/team";

export const payloadOf = (type: Delivery["event"], data: object): string =>
  JSON.stringify({ type, timestamp: new Date().toISOString(), data });

/** Queues a call to each webhook that asked for this event. */
export async function publishEvent({ tx, row }: Locked, event: WebhookEvent, extra: object = {}): Promise<void> {
  if (row.test) return;
  const enabled = await tx
    .select()
    .from(webhooks)
    .where(and(eq(webhooks.workspaceId, row.workspaceId), eq(webhooks.enabled, true)))
    // Lock the webhooks: if one were deleted before the insert below, the whole transaction would fail, handoff
    // included.
    .for("key share");
  if (enabled.length === 0) return;
  const { id, workspaceId, agentId, status, assigneeId, teamId, user, satisfaction } = row;
  const [team = null] = teamId
    ? await tx.select({ id: teams.id, name: teams.name }).from(teams).where(eq(teams.id, teamId))
    : [];
  const conversation = {
    id,
    agentId,
    status,
    assigneeId,
    team,
    userId: user?.id ?? null,
    satisfaction,
    url: inboxUrl(id),
  };
  const body = payloadOf(event, { workspaceId, conversation, ...extra });
  for (const webhook of enabled.filter(({ events }) => events.includes(event))) {
    const target = { channel: "webhook", webhookId: webhook.id, recipient: webhook.url } as const;
    await queueDelivery(tx, { workspaceId, conversationId: id, event, body, ...target });
  }
}
