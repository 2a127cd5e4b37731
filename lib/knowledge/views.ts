import { z } from "zod";

export const documentSchema = z.object({
  id: z.string(),
  revisionId: z.string(),
  title: z.string(),
  kind: z.enum(["text", "file", "page"]),
  status: z.enum(["processing", "ready", "failed"]),
  error: z.string().optional(),
  warning: z.string().optional().describe("What was left out of a document that is ready."),
  fileName: z.string().optional(),
  url: z.string().optional(),
  source: z.string().optional().describe("The id of the site that it is a page of."),
  passages: z.int(),
  characters: z.int(),
  isLive: z.boolean().describe("Whether the published version has this very revision."),
  canRevert: z.boolean().describe("It failed, and an earlier revision can take its place."),
  isEmbedded: z.boolean().optional().describe("Whether an embedding model has read it, for search by meaning."),
  updatedAt: z.iso.datetime().optional(),
});
export type DocumentView = z.infer<typeof documentSchema>;

export const documentDetailSchema = documentSchema.extend({
  text: z.string().describe("What was typed or extracted. It is cut short if `characters` is greater."),
});
export type DocumentDetail = z.infer<typeof documentDetailSchema>;

export const addedDocumentSchema = documentDetailSchema.extend({
  replaced: z.boolean().describe("The draft had a document of that name. This is that one, with the new content."),
});
export type AddedDocument = z.infer<typeof addedDocumentSchema>;

export const removalSchema = z.object({ warning: z.string().describe("Names the procedures that refer to it.") });

const folded = (name: string) => name.normalize("NFC").trim().toLowerCase();
export const isSameName = (a: string, b: string): boolean => folded(a) === folded(b);

export const revisionSummarySchema = z.object({
  id: z.string(),
  title: z.string(),
  url: z.string().optional(),
  characters: z.int(),
  createdAt: z.iso.datetime(),
});
export type RevisionSummary = z.infer<typeof revisionSummarySchema>;

export const passageSchema = z.object({ position: z.int(), text: z.string() });
export type PassageView = z.infer<typeof passageSchema>;

export const hitSchema = z.object({
  documentId: z.string(),
  title: z.string(),
  url: z.string().optional(),
  text: z.string(),
});
export type Hit = z.infer<typeof hitSchema>;
