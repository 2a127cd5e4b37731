import { z } from "zod";
import type { Item, ItemList } from "@/lib/definition/edits/items";
import { definitionSchema } from "@/lib/definition/schema/definition";

const state = {
  /** Rises with every change to the draft. Send it back as `If-Match`. */
  revision: z.int(),
  publishedVersion: z.int().nullable(),
  hasUnpublishedChanges: z.boolean(),
};

export const agentViewSchema = z.object({ id: z.string(), draft: definitionSchema, ...state });
export type AgentView = z.infer<typeof agentViewSchema>;

export const agentSummarySchema = z.object({ id: z.string(), name: z.string(), ...state, updatedAt: z.iso.datetime() });
export type AgentSummary = z.infer<typeof agentSummarySchema>;

/** What an item's routes answer: the item, so `id` is its own, together with the agent as it now is. */
export const itemViewExtras = { agentId: z.string(), draft: definitionSchema, ...state };
export type ItemView<List extends ItemList = ItemList> = Item<List> & Omit<AgentView, "id"> & { agentId: string };

export function agentView({ id, draft, revision, publishedVersion, hasUnpublishedChanges }: AgentView): AgentView {
  return { id, draft, revision, publishedVersion, hasUnpublishedChanges };
}

export const MAX_NOTE = 1000;

const unprovenCaseSchema = z.object({ id: z.string(), name: z.string(), status: z.enum(["failed", "untested"]) });

const overrideSchema = z.object({ reason: z.string(), cases: z.array(unprovenCaseSchema) });

export const versionSummarySchema = z.object({
  version: z.int(),
  publishedBy: z.string(),
  note: z.string(),
  override: overrideSchema.nullable(),
  createdAt: z.iso.datetime(),
});
export type VersionSummary = z.infer<typeof versionSummarySchema>;

export const versionViewSchema = versionSummarySchema.extend({ definition: definitionSchema });
export type VersionView = z.infer<typeof versionViewSchema>;

const issuesSchema = z.array(z.object({ path: z.string(), message: z.string() }));

/** `data` keeps a draft from being published; `warnings` do not. */
export const problemsViewSchema = z.object({ data: issuesSchema, warnings: issuesSchema });
export type ProblemsView = z.infer<typeof problemsViewSchema>;
