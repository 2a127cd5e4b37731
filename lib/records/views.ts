import { z } from "zod";
import { saying } from "@/lib/definition/schema/common";
import { isTimeZone } from "@/lib/definition/schema/definition";
import { texts } from "@/lib/language/texts";
import { dayOrTimeSchema } from "@/lib/platform/fields";
import { recordStatuses } from "@/lib/protocol/records";

const fieldSchema = z.object({
  name: z.string(),
  label: z.string(),
  text: z.string().describe("The value as people read it, worded when it was stored."),
  url: z.string().optional().describe("Where a file is fetched, with the same credential."),
  sensitive: z.boolean().optional().describe("Masked everywhere but in the answer for this one record."),
});

export const recordSchema = z.object({
  id: z.string(),
  reference: z.string(),
  agentId: z.string(),
  tool: z.string(),
  label: z.string(),
  values: z.record(z.string(), z.unknown()),
  fields: z.array(fieldSchema),
  status: z.enum(recordStatuses),
  conversationId: z.string().nullable().describe("Null once the conversation has been deleted."),
  createdAt: z.string(),
});
export type RecordView = z.infer<typeof recordSchema>;

export const recordFiltersSchema = z.object({
  q: z.string().max(200).optional(),
  status: z.enum(recordStatuses).optional(),
  agentId: z.string().max(128).optional(),
  tool: z.string().max(64).optional(),
  conversationId: z.string().max(128).optional(),
  from: dayOrTimeSchema.optional(),
  to: dayOrTimeSchema.optional().describe("A day is included whole. A time is the first one left out."),
  timeZone: z
    .string()
    .max(100)
    .refine(isTimeZone, saying(texts.definition.settings.timeZone))
    .optional()
    .describe("The one that days are in. By default the agent's, or UTC without one."),
});
export type RecordFilters = z.infer<typeof recordFiltersSchema>;

export const recordChangeSchema = z.strictObject({ status: z.enum(recordStatuses) });

export const recordChoicesSchema = z.object({
  tools: z.array(z.object({ agentId: z.string(), agent: z.string(), tool: z.string(), label: z.string() })),
});
export type RecordChoices = z.infer<typeof recordChoicesSchema>;

export const recordCountsSchema = z.object({ new: z.int().describe("Counted up to 100.") });
export type RecordCounts = z.infer<typeof recordCountsSchema>;
