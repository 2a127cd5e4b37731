import { z } from "zod";
import { definitionSchema } from "@/lib/definition/schema/definition";
import type { CaseInput } from "@/lib/definition/test-case";
import type { Language } from "@/lib/language/languages";
import { asksForPerson } from "@/lib/test-cases/write-case";
import { leads } from "./leads";
import { orders } from "./orders";
import { support } from "./support";
import type { Template, Word } from "./template";

export const blank: Template = (t) => ({
  name: t("Blank", "En blanco"),
  description: t(
    "Start from nothing and add only what you need.",
    "Empieza desde cero y agrega solo lo que necesites.",
  ),
  definition: { name: t("New agent", "Nuevo agente") },
  cases: [asksForPerson(t)],
});

export const templateViewSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  definition: definitionSchema,
});
export type TemplateView = z.infer<typeof templateViewSchema>;

const templates = { blank, support, leads, orders };

export type TemplateId = keyof typeof templates;
export const templateIdSchema = z.enum(Object.keys(templates) as TemplateId[]);

const wordsIn =
  (language: Language): Word =>
  (en, es) =>
    ({ en, es })[language];

/** Starting points. To use one, create an agent with its `definition`, and name it as `template` to get its cases. */
export function listTemplates(language: Language): TemplateView[] {
  return Object.entries(templates).map(([id, template]) => {
    const { name, description, definition } = template(wordsIn(language));
    return { id, name, description, definition: definitionSchema.parse({ ...definition, language }) };
  });
}

export const templateCases = (id: TemplateId, language: Language): CaseInput[] =>
  templates[id](wordsIn(language)).cases;
