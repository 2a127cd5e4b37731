import { boolean, foreignKey, index, integer, pgTable, primaryKey } from "drizzle-orm/pg-core";
import type { StoredText } from "@/lib/language/texts";
import { createdAt, json, text, time } from "../columns";
import { agentId } from "./agents";

export type Progress = { step: "waiting" | "reading" | "indexing"; done: number; total: number };
export type Changes = Record<"added" | "changed" | "removed" | "doubted", number>;

/** A site that an agent learns from. Its pages are the documents of a definition that name it as their `source`. */
export const sources = pgTable(
  "sources",
  {
    agentId: agentId(),
    /** Unique within the agent, so a copy of the agent keeps it. */
    id: text().notNull(),
    url: text().notNull(),
    maxPages: integer().notNull(),
    weekly: boolean().notNull(),
    autoPublish: boolean().notNull(),
    status: text().$type<"processing" | "ready" | "failed">().notNull(),
    /** The one run of a job that may write. Another takes over by changing it. */
    runner: text(),
    progress: json().$type<Progress>(),
    error: json().$type<StoredText>(),
    warning: json().$type<StoredText>(),
    /** Why the last sync did not go live by itself. */
    heldBack: json().$type<StoredText>(),
    /** Read with `siteFactsSchema`. */
    facts: json().$type<object>(),
    changes: json().$type<Changes>(),
    syncedAt: time(),
    nextSyncAt: time(),
    /** The row stays, since restoring a version can bring its pages back. */
    deletedAt: time(),
    createdAt: createdAt(),
  },
  (table) => [primaryKey({ columns: [table.agentId, table.id] }), index().on(table.nextSyncAt)],
);
export type SourceRow = typeof sources.$inferSelect;

/** The addresses of a source's latest crawl, from which it goes on after a restart. Those not read stay, for their reasons. */
export const visits = pgTable(
  "source_visits",
  {
    agentId: text().notNull(),
    sourceId: text().notNull(),
    position: integer().notNull(),
    url: text().notNull(),
    /** A page that `failed` or was `refused` keeps its earlier text. One that is `gone` or has `moved` loses it. */
    outcome: text().$type<"read" | "failed" | "refused" | "gone" | "moved">().notNull(),
    reason: json().$type<StoredText>(),
    found: json().$type<Found>().notNull(),
    /** As JSON, until the whole site has been read and what it repeats is known. */
    reading: text(),
  },
  (table) => [
    primaryKey({ columns: [table.agentId, table.sourceId, table.position] }),
    foreignKey({
      name: "source_visits_source_fk",
      columns: [table.agentId, table.sourceId],
      foreignColumns: [sources.agentId, sources.id],
    }).onDelete("cascade"),
  ],
);

/** `links` are those that no earlier page had, and `isNew` is whether it said anything that they had not. */
export type Found = {
  links?: string[];
  isNew?: boolean;
  title?: string;
  digest?: string;
  characters?: number;
  facts?: object;
};
