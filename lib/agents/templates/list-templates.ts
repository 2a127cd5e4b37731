import { z } from "zod";
import { definitionSchema } from "@/lib/definition/schema/definition";
import type { Language } from "@/lib/protocol/language";
import { blank } from "./blank";
import { leads } from "./leads";
import { orders } from "./orders";
import { support } from "./support";

export const templateViewSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  definition: definitionSchema,
});
export type TemplateView = z.infer<typeof templateViewSchema>;

/** Starting points. To use one, create an agent with its `definition`. */
export function listTemplates(language: Language): TemplateView[] {
  return Object.entries({ blank, support, leads, orders }).map(([id, template]) => {
    const { definition, ...about } = template((en, es) => ({ en, es })[language]);
    return { id, ...about, definition: definitionSchema.parse({ ...definition, language }) };
  });
}
