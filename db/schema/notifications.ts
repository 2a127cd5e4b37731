import { sql } from "drizzle-orm";
import { boolean, index, integer, pgTable, primaryKey } from "drizzle-orm/pg-core";
import type { Language } from "@/lib/language/languages";
import type { StoredText } from "@/lib/language/texts";
import type { NotificationKind, SwitchedKind, WebhookEvent } from "@/lib/protocol/team";
import { createdAt, encrypted, json, text, time } from "../columns";
import { userId } from "./accounts";
import { conversations } from "./conversations";
import { workspaces } from "./workspaces";

const workspaceId = () =>
  text()
    .notNull()
    .references(() => workspaces.id, { onDelete: "cascade" });

const conversationId = () => text().references(() => conversations.id, { onDelete: "cascade" });

/** What a member's bell lists. No key to the member or the workspace: a handoff must not wait on their locks. */
export const notifications = pgTable(
  "notifications",
  {
    id: text().primaryKey(),
    workspaceId: text().notNull(),
    userId: text().notNull(),
    conversationId: conversationId().notNull(),
    /** The conversation's revision at the time. */
    revision: integer().notNull(),
    kind: text().$type<NotificationKind>().notNull(),
    /** The customer's name or, for an assignment, the colleague's. */
    who: text(),
    detail: text().notNull(),
    readAt: time(),
    createdAt: createdAt(),
  },
  (table) => [
    index("notifications_recent_index").on(table.workspaceId, table.userId, table.createdAt),
    index("notifications_unread_index").on(table.workspaceId, table.userId).where(sql`read_at is null`),
    index("notifications_conversation_index").on(table.conversationId),
    index("notifications_age_index").on(table.createdAt),
  ],
);

/** Lacks the switches that were added after it was saved. */
type Preferences = Partial<Record<SwitchedKind, { dashboard: boolean; email: boolean }>> & {
  weeklyResults?: boolean;
  language: Language | null;
};

export const notificationPreferences = pgTable(
  "notification_preferences",
  { workspaceId: workspaceId(), userId: userId(), preferences: json().$type<Preferences>().notNull() },
  (table) => [primaryKey({ columns: [table.workspaceId, table.userId] })],
);

export const webhooks = pgTable(
  "webhooks",
  {
    id: text().primaryKey(),
    workspaceId: workspaceId(),
    url: text().notNull(),
    events: json().$type<WebhookEvent[]>().notNull(),
    enabled: boolean().notNull().default(true),
    secret: encrypted().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.workspaceId)],
);

/** An email or a webhook call: what to send, and how it has gone. Its job holds only its id. */
export const deliveries = pgTable(
  "deliveries",
  {
    id: text().primaryKey(),
    workspaceId: text().notNull(),
    /** Null for a webhook's test. */
    conversationId: conversationId(),
    channel: text().$type<"email" | "webhook">().notNull(),
    webhookId: text().references(() => webhooks.id, { onDelete: "cascade" }),
    /** The member that an email is for. */
    userId: text(),
    event: text().$type<NotificationKind | WebhookEvent | "reply" | "source" | "webhook.test">().notNull(),
    /** An email address or a URL. */
    recipient: text().notNull(),
    subject: text().notNull().default(""),
    body: text().notNull(),
    status: text().$type<"pending" | "sent" | "failed">().notNull().default("pending"),
    attempts: integer().notNull().default(0),
    lastError: json().$type<StoredText>(),
    lastAttemptAt: time(),
    createdAt: createdAt(),
  },
  (table) => [
    index("deliveries_recent_index").on(table.workspaceId, table.createdAt, table.id),
    index("deliveries_conversation_index").on(table.conversationId),
    index("deliveries_webhook_index").on(table.webhookId),
    index("deliveries_age_index").on(table.createdAt),
  ],
);
