import { z } from "zod";
import { idSchema, messageSchema, nameSchema, sentenceSchema } from "./common";

export const builtInToolIds = [
  "start_procedure",
  "end_procedure",
  "show_card",
  "search_knowledge",
  "hand_off",
  "offer_choice",
] as const;

/** The keywords that Cauce reads itself. The rest of JSON Schema passes through to the validator and the model. */
const propertySchema = z.looseObject({
  type: z.union([z.string(), z.array(z.string())]).optional(),
  title: z.string().optional(),
  description: z.string().optional(),
  format: z.string().optional(),
  enum: z.array(z.unknown()).optional(),
});

export const parametersSchema = z.looseObject({
  type: z.literal("object").default("object"),
  properties: z.record(z.string(), propertySchema).optional(),
  required: z.array(z.string()).optional(),
});

export const toolSchema = z.strictObject({
  id: idSchema,
  kind: z.literal("http"),
  label: nameSchema.optional(),
  description: messageSchema,
  parameters: parametersSchema,
  method: z.enum(["GET", "POST", "PUT", "PATCH", "DELETE"]),
  url: z.string().max(2000),
  headers: z.record(nameSchema, messageSchema).optional(),
  bind: z.record(nameSchema, sentenceSchema).optional(),
  readOnly: z.boolean().optional(),
  procedureOnly: z.boolean().optional(),
  timeoutMs: z.int().min(1).max(120_000).optional(),
  /** What basic mode says after the tool succeeds, having no model to word the result. */
  doneMessage: messageSchema.optional(),
});

export type Property = z.infer<typeof propertySchema>;
export type Parameters = z.infer<typeof parametersSchema>;
export type Tool = z.infer<typeof toolSchema>;

export const DEFAULT_TOOL_TIMEOUT_MS = 15_000;

export const writes = (tool: Tool): boolean => tool.method !== "GET" && !tool.readOnly;
