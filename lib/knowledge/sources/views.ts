import { z } from "zod";
import { saying, sourceIdSchema } from "@/lib/definition/schema/common";
import { siteFactsSchema } from "@/lib/knowledge/reading/page/site-facts";
import { documentSchema } from "@/lib/knowledge/views";
import { texts } from "@/lib/language/texts";
import { httpUrlSchema } from "@/lib/platform/fields";
import { DEFAULT_PAGES, MAX_PAGES } from "./bounds";

export const hasScheme = (address: string) => /^\w+:\/\//.test(address);
const isAddress = (typed: string) => httpUrlSchema.safeParse(hasScheme(typed) ? typed : `https://${typed}`).success;

const settings = {
  maxPages: z.int().min(1).max(MAX_PAGES).describe(`${DEFAULT_PAGES} by default.`),
  weekly: z.boolean().describe("Syncs every week. On by default."),
  autoPublish: z.boolean().describe("Its changes go live by themselves. Off by default."),
};

export const sourceSettingsSchema = z.strictObject(settings).partial();
export type SourceSettings = z.infer<typeof sourceSettingsSchema>;

export const newSourceSchema = sourceSettingsSchema.extend({
  url: z
    .string()
    .trim()
    .max(2000)
    .refine(isAddress, saying(texts.sources.address))
    .describe("The site's address, with or without https://."),
});
export type NewSource = z.infer<typeof newSourceSchema>;

/** A source as an export holds it. */
export const portableSourceSchema = z.strictObject({
  id: sourceIdSchema,
  url: httpUrlSchema,
  ...settings,
});
export type PortableSource = z.infer<typeof portableSourceSchema>;

const progressSchema = z.object({
  step: z.enum(["waiting", "reading", "indexing"]),
  done: z.int(),
  total: z.int().describe("It grows as links are found."),
});

const differenceSchema = z.object({ added: z.int(), changed: z.int(), removed: z.int() });
export type Difference = z.infer<typeof differenceSchema>;

const changesSchema = differenceSchema.extend({
  doubted: z.int().describe("Pages that seem gone, and are kept until another sync agrees."),
});

export const sourceSchema = z.object({
  id: z.string(),
  url: z.string(),
  ...settings,
  status: documentSchema.shape.status,
  pages: z.int().describe("How many of its pages the draft has."),
  unread: z.int().describe("How many addresses the latest crawl could not read."),
  progress: progressSchema.optional(),
  error: z.string().optional().describe("Why the latest crawl failed. The pages from before are kept."),
  warning: z.string().optional(),
  facts: siteFactsSchema.optional().describe("What the site says of its business, from its first pages on."),
  changes: changesSchema.optional().describe("What the last finished sync did to the draft."),
  unpublished: differenceSchema
    .optional()
    .describe("How the draft's pages differ from the live version's, if they do."),
  heldBack: z.string().optional().describe("Why those did not go live by themselves."),
  syncedAt: z.iso.datetime().optional(),
  nextSyncAt: z.iso.datetime().optional(),
});
export type SourceView = z.infer<typeof sourceSchema>;

export const pageLists = ["read", "unpublished", "unread"] as const;
export type PageList = (typeof pageLists)[number];

export const sourcePageSchema = z.object({
  url: z.string(),
  documentId: z.string().optional(),
  title: z.string().optional(),
  reason: z.string().optional().describe("Why it was not read."),
  change: differenceSchema.keyof().optional(),
  before: z.array(z.string()).optional().describe("The first lines that only the live version has."),
  after: z.array(z.string()).optional().describe("The first lines that only the draft has."),
});
export type SourcePage = z.infer<typeof sourcePageSchema>;
