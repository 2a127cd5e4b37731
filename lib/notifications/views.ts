import { z } from "zod";
import { languages } from "@/lib/language/languages";
import { notificationKinds, webhookEvents } from "@/lib/protocol/team";

const notificationSchema = z.object({
  id: z.string(),
  kind: z.enum(notificationKinds),
  conversationId: z.string(),
  who: z.string().nullable(),
  detail: z.string(),
  read: z.boolean(),
  createdAt: z.string(),
});
export type BellNotification = z.infer<typeof notificationSchema>;

export const bellSchema = z.object({ workspaceId: z.string(), unread: z.int(), data: z.array(notificationSchema) });
export type BellState = z.infer<typeof bellSchema>;

const channelsSchema = z.strictObject({ dashboard: z.boolean(), email: z.boolean() });

export const preferencesSchema = z.strictObject({
  handoff: channelsSchema,
  assigned: channelsSchema,
  message: channelsSchema,
  overdue: channelsSchema.default({ dashboard: true, email: true }),
  /** Monday's email, which only owners and admins get. */
  weeklyResults: z.boolean().default(true),
  record: channelsSchema.default({ dashboard: true, email: true }),
  /** The language of the member's emails. Null follows each agent's. */
  language: z.enum(languages).nullable(),
});
export type Preferences = z.infer<typeof preferencesSchema>;

export const preferencesViewSchema = preferencesSchema.extend({ emailAvailable: z.boolean() });
export type PreferencesView = z.infer<typeof preferencesViewSchema>;

export const webhookSchema = z.object({
  id: z.string(),
  url: z.string(),
  events: z.array(z.enum(webhookEvents)),
  enabled: z.boolean(),
  createdAt: z.string(),
});
export type Webhook = z.infer<typeof webhookSchema>;

export const webhookWithSecretSchema = webhookSchema.extend({ secret: z.string() });
export type WebhookWithSecret = z.infer<typeof webhookWithSecretSchema>;

export const deliverySchema = z.object({
  id: z.string(),
  channel: z.enum(["email", "webhook"]),
  event: z.enum([...notificationKinds, "reply", "source", ...webhookEvents, "webhook.test"]),
  recipient: z.string(),
  conversationId: z.string().nullable(),
  status: z.enum(["pending", "sent", "failed"]),
  attempts: z.int(),
  lastError: z.string().nullable(),
  lastAttemptAt: z.string().nullable(),
  createdAt: z.string(),
});
export type Delivery = z.infer<typeof deliverySchema>;
