import { z } from "zod";
import { newId } from "@/lib/definition/new-id";
import { defaultLanguage, type Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";

/** Options for `refine` that carry a message in both languages. */
export const saying = (message: Localized) => ({ error: message[defaultLanguage], params: { localized: message } });

export const idSchema = z.string().regex(/^[A-Za-z0-9_-]{1,64}$/);
export const sourceIdSchema = z.string().regex(/^src_[a-z0-9]{1,60}$/);
export const generatedId = (prefix: string) => idSchema.default(() => newId(prefix));

export const nameSchema = z.string().max(200);
export const sentenceSchema = z.string().max(1000);
export const messageSchema = z.string().max(4000);
/** Resolve it with `findTeam`. */
export const teamNameSchema = nameSchema.describe("The name of one of the workspace's teams.");
export const examplesSchema = z.array(sentenceSchema).max(50).default([]);

/** Its spelling is checked at publishing, so that a half-typed name still saves. */
export const variableNameSchema = z.string().max(64);

export function listOf<Item extends z.ZodType<{ id: string }>>(item: Item, max: number) {
  return z
    .array(item)
    .max(max)
    .superRefine((items, context) => {
      const seen = new Set<string>();
      for (const [index, { id }] of items.entries()) {
        const { error, params } = saying(texts.definition.idUsedTwice({ id }));
        if (seen.has(id)) context.addIssue({ code: "custom", path: [index, "id"], message: error, params });
        seen.add(id);
      }
    });
}
