import { z } from "zod";
import { messageSchema, nameSchema, sentenceSchema } from "./common";

const outcome = { action: z.enum(["fix", "replace", "handoff"]).optional(), message: messageSchema.optional() };

export const limitsSchema = z.strictObject({
  prices: z.strictObject({ enabled: z.boolean(), ...outcome }).optional(),
  focus: z.strictObject({ enabled: z.boolean(), scope: messageSchema.optional(), ...outcome }).optional(),
  forbiddenTopics: z.strictObject({ topics: z.array(nameSchema).max(100), ...outcome }).optional(),
  rules: z
    .array(z.strictObject({ name: nameSchema, rule: sentenceSchema, failClosed: z.boolean().optional(), ...outcome }))
    .max(100)
    .optional(),
});
