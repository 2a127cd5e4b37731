import { sql } from "drizzle-orm";
import { bigserial, boolean, index, integer, pgTable, uniqueIndex } from "drizzle-orm/pg-core";
import type { StoredText } from "@/lib/language/texts";
import { createdAt, encrypted, json, text, time } from "../columns";
import { agentId } from "./agents";

export const channels = pgTable(
  "channels",
  {
    id: text().primaryKey(),
    workspaceId: text().notNull(),
    agentId: agentId(),
    kind: text().notNull(),
    settings: json().$type<Record<string, unknown>>().notNull(),
    /** What the provider calls it, as of the last test that passed. */
    label: text(),
    /** A JSON object. Null once the secret that encrypted it has been lost. */
    credentials: encrypted(),
    /** For a kind that fetches its messages: how far it has read, and when it is next due. */
    cursor: json().$type<object>(),
    pollAt: createdAt(),
    lastReceivedAt: time(),
    lastSentAt: time(),
    lastError: json().$type<StoredText>(),
    lastErrorAt: time(),
    /** The last error was a poll's, so one that works clears it. */
    pollFailed: boolean().notNull().default(false),
    createdAt: createdAt(),
  },
  (table) => [index("channels_agent_index").on(table.agentId)],
);

/** What a provider handed over. Once it is processed, only the hash that recognises a repeat is left. */
export const channelEvents = pgTable(
  "channel_events",
  {
    id: bigserial({ mode: "number" }).primaryKey(),
    channelId: text()
      .notNull()
      .references(() => channels.id, { onDelete: "cascade" }),
    /** A hash of the provider's id, which can spell out a phone number. */
    digest: text().notNull(),
    /** Events of one queue are processed one at a time. Null once processed, like `content`. */
    queue: text(),
    content: json().$type<unknown>(),
    /** It may be one of several messages that should get a single answer. */
    burst: boolean().notNull(),
    /** By the provider's clock. */
    occurredAt: time().notNull(),
    attempts: integer().notNull().default(0),
    dueAt: time().notNull(),
    leaseUntil: time(),
    createdAt: createdAt(),
  },
  (table) => [
    uniqueIndex("channel_events_digest_index").on(table.channelId, table.digest),
    index("channel_events_queue_index").on(table.queue).where(sql`queue is not null`),
    index("channel_events_age_index").on(table.createdAt),
  ],
);

export type ChannelRow = typeof channels.$inferSelect;
export type EventRow = typeof channelEvents.$inferSelect;
