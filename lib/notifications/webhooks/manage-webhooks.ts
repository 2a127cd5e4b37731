import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { deliveries, webhooks } from "@/db/schema/notifications";
import { newId } from "@/lib/definition/new-id";
import type { Language } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { attemptDelivery } from "@/lib/notifications/deliveries/attempt-delivery";
import { deliveryView } from "@/lib/notifications/deliveries/delivery-log";
import type { Webhook, WebhookWithSecret } from "@/lib/notifications/views";
import { encrypt } from "@/lib/platform/crypto";
import { AppError, invalid, notFound } from "@/lib/platform/errors";
import { checkUrl } from "@/lib/platform/outbound/guarded-fetch";
import { enforceRateLimits } from "@/lib/platform/rate-limit";
import { webhookEvents } from "@/lib/protocol/team";
import type { Admin } from "@/lib/workspaces/actor";
import { lockWorkspace } from "@/lib/workspaces/members/list-members";
import { payloadOf } from "./publish-event";
import { newWebhookSecret } from "./signature";

const MAX_WEBHOOKS = 10;

const eventsSchema = z
  .array(z.enum(webhookEvents))
  .refine((events) => events.length > 0, {
    params: { localized: texts.notifications.webhook.noEvents },
  })
  .transform((events) => [...new Set(events)]);

const fieldsSchema = z.strictObject({ url: z.string().trim().max(2000), events: eventsSchema, enabled: z.boolean() });
export const webhookPatchSchema = fieldsSchema.partial();
export const newWebhookSchema = fieldsSchema.partial({ events: true, enabled: true });

const own = ({ workspaceId }: Admin, id: string) => and(eq(webhooks.workspaceId, workspaceId), eq(webhooks.id, id));

function found<Row>(row: Row | undefined): Row {
  if (row) return row;
  throw notFound(texts.notifications.theWebhook);
}

function view({ id, url, events, enabled, createdAt }: typeof webhooks.$inferSelect): Webhook {
  return { id, url, events, enabled, createdAt: createdAt.toISOString() };
}

const requireAllowed = (url: string) =>
  checkUrl(url).catch((error: AppError) => Promise.reject(invalid([{ path: "url", message: error.localized }])));

export async function listWebhooks({ workspaceId }: Admin): Promise<Webhook[]> {
  const rows = await db()
    .select()
    .from(webhooks)
    .where(eq(webhooks.workspaceId, workspaceId))
    .orderBy(webhooks.createdAt);
  return rows.map(view);
}

export async function createWebhook(
  { workspaceId }: Admin,
  { events = [...webhookEvents], ...input }: z.infer<typeof newWebhookSchema>,
): Promise<WebhookWithSecret> {
  await requireAllowed(input.url);
  const secret = newWebhookSecret();
  return db().transaction(async (tx) => {
    await lockWorkspace(tx, workspaceId);
    if ((await tx.$count(webhooks, eq(webhooks.workspaceId, workspaceId))) >= MAX_WEBHOOKS) {
      throw new AppError("conflict", texts.notifications.webhook.tooMany({ max: MAX_WEBHOOKS }));
    }
    const [row] = await tx
      .insert(webhooks)
      .values({ id: newId("hook"), workspaceId, events, secret: encrypt(secret), ...input })
      .returning();
    return { ...view(found(row)), secret };
  });
}

async function change(admin: Admin, id: string, values: Partial<typeof webhooks.$inferInsert>): Promise<Webhook> {
  // `id` is set to itself, so that an empty patch is still a valid update.
  const [row] = await db()
    .update(webhooks)
    .set({ id, ...values })
    .where(own(admin, id))
    .returning();
  return view(found(row));
}

export async function updateWebhook(admin: Admin, id: string, patch: z.infer<typeof webhookPatchSchema>) {
  if (patch.url !== undefined) await requireAllowed(patch.url);
  return change(admin, id, patch);
}

export async function replaceWebhookSecret(admin: Admin, id: string): Promise<WebhookWithSecret> {
  const secret = newWebhookSecret();
  return { ...(await change(admin, id, { secret: encrypt(secret) })), secret };
}

export async function deleteWebhook(admin: Admin, id: string): Promise<void> {
  found((await db().delete(webhooks).where(own(admin, id)).returning({ id: webhooks.id }))[0]);
}

/** One attempt, made while the admin waits. */
export async function testWebhook(admin: Admin, id: string, language: Language) {
  const { workspaceId } = admin;
  const { url } = found((await db().select().from(webhooks).where(own(admin, id)))[0]);
  await enforceRateLimits([{ key: `webhook-tests:${workspaceId}`, perMinute: 20 }]);
  const event = "webhook.test";
  const body = payloadOf(event, { workspaceId });
  const [delivery] = await db()
    .insert(deliveries)
    .values({ id: newId("dlv"), workspaceId, channel: "webhook", webhookId: id, recipient: url, event, body })
    .returning();
  return deliveryView(found(await attemptDelivery(found(delivery), { isLast: true })), language);
}
