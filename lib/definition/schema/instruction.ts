import { z } from "zod";
import { actionSchema } from "./action";
import { examplesSchema, generatedId, idSchema, nameSchema, sentenceSchema } from "./common";

export const instructionSchema = z.strictObject({
  id: generatedId("ins"),
  name: nameSchema,
  content: z.string().max(20_000),
  enabled: z.boolean().default(true),
  trigger: z.enum(["ALWAYS", "CONVERSATION_START", "INTENT", "FALLBACK"]),
  condition: sentenceSchema.optional(),
  examples: examplesSchema,
  tools: z.array(idSchema).max(100).default([]),
  action: actionSchema.optional(),
});

export type Instruction = z.infer<typeof instructionSchema>;
