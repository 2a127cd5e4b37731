import { z } from "zod";
import { messageSchema, nameSchema, sentenceSchema } from "./common";

const outcome = { action: z.enum(["fix", "replace", "handoff"]).optional(), message: messageSchema.optional() };

const checkSchema = z.strictObject({ enabled: z.boolean(), ...outcome });

/** Claims and prices are checked unless they are switched off. */
export const isOn = (check: z.infer<typeof checkSchema> | undefined): boolean => check?.enabled ?? true;

export const limitsSchema = z.strictObject({
  claims: checkSchema.optional(),
  prices: checkSchema.optional(),
  focus: z.strictObject({ enabled: z.boolean(), scope: messageSchema.optional(), ...outcome }).optional(),
  forbiddenTopics: z.strictObject({ topics: z.array(nameSchema).max(100), ...outcome }).optional(),
  rules: z
    .array(z.strictObject({ name: nameSchema, rule: sentenceSchema, failClosed: z.boolean().optional(), ...outcome }))
    .max(100)
    .optional(),
});
