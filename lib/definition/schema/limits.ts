import { z } from "zod";
import { messageSchema, nameSchema, sentenceSchema } from "./common";

const outcome = { action: z.enum(["fix", "replace", "handoff"]).optional(), message: messageSchema.optional() };

/** For the limits that the review judges. `failClosed` stops a reply whose review failed. */
const reviewed = { failClosed: z.boolean().optional(), ...outcome };

const checkSchema = z.strictObject({ enabled: z.boolean(), ...outcome });

/** Claims and prices are checked unless they are switched off. */
export const isOn = (check: z.infer<typeof checkSchema> | undefined): boolean => check?.enabled ?? true;

export const limitsSchema = z.strictObject({
  claims: checkSchema.optional(),
  prices: checkSchema.optional(),
  focus: z.strictObject({ enabled: z.boolean(), scope: messageSchema.optional(), ...reviewed }).optional(),
  forbiddenTopics: z.strictObject({ topics: z.array(nameSchema).max(100), ...reviewed }).optional(),
  rules: z
    .array(z.strictObject({ name: nameSchema, rule: sentenceSchema, ...reviewed }))
    .max(100)
    .optional(),
});
