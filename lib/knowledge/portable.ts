import { z } from "zod";
import { idSchema, messageSchema } from "@/lib/definition/schema/common";
import { defaultLanguage } from "@/lib/language/languages";
import { localize } from "@/lib/language/texts";
import { httpUrlSchema } from "@/lib/platform/fields";
import { EXCERPT_CHARACTERS, MAX_CHARACTERS, MAX_PASSAGES, MAX_TITLE } from "./bounds";
import { documentSchema } from "./views";

/** A file exported before some language was added does not have it. */
const storedTextSchema = z
  .strictObject(localize(() => messageSchema.optional()))
  .extend({ [defaultLanguage]: messageSchema });

const about = { id: idSchema, source: idSchema.optional(), title: z.string().max(MAX_TITLE) };

/** The file that a document came from is not kept, so what travels is what was read from it. */
const extractedSchema = z.strictObject({
  ...about,
  kind: documentSchema.shape.kind,
  fileName: z.string().max(MAX_TITLE).optional(),
  url: httpUrlSchema.optional(),
  digest: z.string().max(64).optional(),
  warning: storedTextSchema.optional(),
  excerpt: z.string().max(EXCERPT_CHARACTERS),
  characters: z.int32().min(0),
  passages: z
    .array(z.union([z.string(), z.strictObject({ row: z.string() })]))
    .min(1)
    .max(MAX_PASSAGES),
});
export type Extracted = z.infer<typeof extractedSchema>;

/** A document as an export holds it. */
export const portableDocumentSchema = z.union([
  z.strictObject({ ...about, text: z.string().min(1).max(MAX_CHARACTERS) }),
  extractedSchema,
]);
export type PortableDocument = z.infer<typeof portableDocumentSchema>;
