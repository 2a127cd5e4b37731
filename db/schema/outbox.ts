import { sql } from "drizzle-orm";
import { bigserial, boolean, index, integer, pgTable } from "drizzle-orm/pg-core";
import type { DeliveryStatus } from "@/lib/protocol/channels";
import { createdAt, json, text, time } from "../columns";
import { conversationId } from "./conversations";

/** Who speaks: a turn, a handoff (with the reply that it ends), a teammate, the channel itself, or the question at the end. */
export type Origin = "agent" | "handoff" | "team" | "channel" | "satisfaction";

/**
 * What a channel's customer is owed. A row starts as a range of a stored message's parts, and is rendered into one
 * row for each payload, all with the same `place`.
 */
export const outbox = pgTable(
  "outbox",
  {
    id: text().primaryKey(),
    conversationId: conversationId(),
    place: bigserial({ mode: "number" }),
    piece: integer().notNull().default(0),
    origin: text().$type<Origin>().notNull(),
    /** Null for a payload that the transcript does not show, such as a list's next page. */
    messageId: text(),
    fromPart: integer().notNull().default(0),
    toPart: integer().notNull().default(0),
    payload: json().$type<object>(),
    status: text().$type<DeliveryStatus>().notNull().default("queued"),
    /** A teammate has chosen to send it, so it is not held again. */
    released: boolean().notNull().default(false),
    providerId: text(),
    /** In the agent's language, like a note. */
    error: text(),
    attempts: integer().notNull().default(0),
    attemptedAt: time(),
    dueAt: createdAt(),
    /** Set while it is being sent. One that has passed means that the sender died. */
    leaseUntil: time(),
    createdAt: createdAt(),
  },
  (table) => [
    index("outbox_conversation_index").on(table.conversationId, table.place, table.piece),
    index("outbox_queued_index").on(table.conversationId).where(sql`status = 'queued'`),
    index("outbox_held_index").on(table.conversationId).where(sql`status = 'held'`),
    index("outbox_provider_index").on(table.providerId).where(sql`provider_id is not null`),
  ],
);

export type OutboxRow = typeof outbox.$inferSelect;
