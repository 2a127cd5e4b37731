import { boolean, index, integer, pgTable, primaryKey } from "drizzle-orm/pg-core";
import type { StoredText } from "@/lib/language/texts";
import { createdAt, json, text } from "../columns";
import { agentId } from "./agents";

/** A document at one moment. Its content never changes once it is ready. */
export const revisions = pgTable(
  "document_revisions",
  {
    id: text().primaryKey(),
    /** A compact id for the tables below, which have many rows, and for searches, which list every revision. */
    key: integer().notNull().generatedAlwaysAsIdentity(),
    agentId: agentId(),
    documentId: text().notNull(),
    kind: text().$type<"text" | "file" | "page">().notNull(),
    title: text().notNull(),
    fileName: text(),
    url: text(),
    /** Of a crawled page's content, by which a sync knows that it has not changed. */
    digest: text(),
    status: text().$type<"processing" | "ready" | "failed">().notNull().default("processing"),
    error: json().$type<StoredText>(),
    warning: json().$type<StoredText>(),
    /** The beginning of the text, whose whole length is `characters`. */
    excerpt: text().notNull().default(""),
    characters: integer().notNull().default(0),
    passages: integer().notNull().default(0),
    words: integer().notNull().default(0),
    /** Which rules gave its words their terms: see `TERMS_VERSION`. */
    termsVersion: integer().notNull().default(1),
    /** Some version holds it, so it is kept for as long as the agent is. */
    published: boolean().notNull().default(false),
    /** The embedder whose vectors are complete. */
    embeddedWith: text(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.agentId, table.documentId)],
);

/** No foreign key to the revision: a cascade would delete all its rows in one long statement. */
const ofRevision = () => ({ agentId: agentId(), revision: integer().notNull() });

const piece = () => ({ ...ofRevision(), position: integer().notNull(), content: text().notNull() });

/** A file waiting to be read, in base64 slices. */
export const uploads = pgTable("document_uploads", piece(), (table) => [
  primaryKey({ columns: [table.agentId, table.revision, table.position] }),
]);

/** `isRow` changes how a passage is indexed, so a copy needs it to be found the same way. */
export const passages = pgTable(
  "document_passages",
  { ...piece(), isRow: boolean().notNull().default(false) },
  (table) => [primaryKey({ columns: [table.agentId, table.revision, table.position] })],
);

/** The inverted index. */
export const terms = pgTable(
  "document_terms",
  { ...ofRevision(), term: text().notNull(), postings: text().notNull() },
  // Without the index, deleting one page of a site would read the terms of all the others.
  (table) => [primaryKey({ columns: [table.agentId, table.term, table.revision] }), index().on(table.revision)],
);

/** The vectors of the passages from `position` on: unit length, a signed byte for each dimension, in base64. */
export const vectors = pgTable(
  "document_vectors",
  {
    ...ofRevision(),
    embedder: text().notNull(),
    position: integer().notNull(),
    dimensions: integer().notNull(),
    content: text().notNull(),
  },
  (table) => [
    primaryKey({
      name: "document_vectors_pk",
      columns: [table.agentId, table.revision, table.embedder, table.position],
    }),
  ],
);
