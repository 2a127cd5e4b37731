import { z } from "zod";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { languages } from "@/lib/language/languages";
import { abilities } from "@/lib/onboarding/simple/abilities";

export const STEPS = 4;

export const startingPoints = ["shop", "restaurant", "clinic", "estate", "blank"] as const;
export type StartingPoint = (typeof startingPoints)[number];

const { language, timeZone, country } = definitionSchema.shape;

export const localeSchema = z.strictObject({ language, timeZone, country });
export type Locale = z.infer<typeof localeSchema>;

const decided = {
  template: z.enum(startingPoints).optional().describe("By default, the one for the site's kind of business."),
  language: z.enum(languages).optional().describe("By default, the site's."),
  abilities: z
    .partialRecord(z.enum(abilities), z.boolean())
    .optional()
    .describe("By default, leads and the template's."),
};

export const proposalRequestSchema = z.strictObject({
  ...decided,
  useModel: z.boolean().default(true).describe("Has the workspace's model, if it has one, word the texts."),
});
export type ProposalRequest = z.infer<typeof proposalRequestSchema>;

/** What the owner has decided, and the `locale` to assume where the site does not tell. */
export const choicesSchema = z.object({ ...decided, locale: localeSchema });
export type Choices = z.infer<typeof choicesSchema>;

const found = {
  template: z.enum(startingPoints),
  questions: z.array(z.string()).describe("Questions to try. The knowledge answers each."),
};

export const proposalViewSchema = z.object({
  ...found,
  isWorded: z.boolean().describe("Whether a model answered. If not, the texts are the stock ones."),
  definition: definitionSchema.omit({ documents: true, routes: true, variables: true }).describe("Fit to PATCH."),
});
export type ProposalView = z.infer<typeof proposalViewSchema>;

const step = z.int().min(1).max(STEPS);

export const startChangesSchema = z.strictObject({
  ...decided,
  step: step.optional(),
  site: z.string().max(2000).optional().describe("Replaces the site and its pages. Empty removes them."),
});
export type StartChanges = z.infer<typeof startChangesSchema>;

export const startSchema = z.object({ agentId: z.string(), step, isPublished: z.boolean() });
export type Start = z.infer<typeof startSchema>;

export const revisionSchema = z.object({
  ...found,
  canBeWorded: z.boolean().describe("A model has yet to be asked about this site."),
});
export type Revision = z.infer<typeof revisionSchema>;
