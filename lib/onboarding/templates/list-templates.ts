import { z } from "zod";
import type { PlanName } from "@/lib/definition/plans";
import { definitionSchema } from "@/lib/definition/schema/definition";
import type { CaseInput } from "@/lib/definition/test-case";
import type { Language } from "@/lib/language/languages";
import { textsIn } from "@/lib/language/texts";
import { asksForPerson } from "@/lib/test-cases/write-case";
import { leads } from "./leads";
import { orders } from "./orders";
import { support } from "./support";
import type { Template } from "./template";
import { trade } from "./trades";

export const blank: Template = (t) => ({
  name: t.blank.name,
  description: t.blank.description,
  definition: { name: t.blank.agentName },
  cases: [asksForPerson(t)],
});

export const templateViewSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  definition: definitionSchema,
});
export type TemplateView = z.infer<typeof templateViewSchema>;

const templates = {
  blank,
  clinic: trade("clinic"),
  shop: trade("shop"),
  restaurant: trade("restaurant"),
  estate: trade("estate"),
  support,
  leads,
  orders,
};

export type TemplateId = keyof typeof templates;
export const templateIdSchema = z.enum(Object.keys(templates) as TemplateId[]);

/** Starting points. To use one, create an agent with its `definition`, and name it as `template` to get its cases. */
export function listTemplates(language: Language, plan: PlanName): TemplateView[] {
  return Object.entries(templates).map(([id, template]) => {
    const { name, description, definition } = template(textsIn(language).templates, language, plan);
    return { id, name, description, definition: definitionSchema.parse({ ...definition, language }) };
  });
}

export const templateCases = (id: TemplateId, language: Language, plan: PlanName): CaseInput[] =>
  templates[id](textsIn(language).templates, language, plan).cases;
