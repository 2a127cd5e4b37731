import { z } from "zod";
import { approvalStatuses, cardKinds, comparisonOps, type FieldRule, type MessagePart } from "@/lib/protocol/parts";
import { fieldSchema } from "./action";

const text = z.string();
const options = z.array(z.object({ value: text, label: text, description: text.optional() })).optional();
const file = z.object({ type: z.literal("file"), id: text, name: text, mediaType: text, url: text });

const ruleSchema: z.ZodType<FieldRule> = z.lazy(() =>
  z.union([
    z.object({ field: text, op: z.enum(comparisonOps), value: z.union([text, z.number()]).optional() }),
    z.object({ all: z.array(ruleSchema) }),
    z.object({ any: z.array(ruleSchema) }),
  ]),
);

const field = z.object({
  ...fieldSchema.shape,
  label: text,
  options,
  min: z.union([z.number(), text]).optional().describe("The least number, or the first day as YYYY-MM-DD."),
  page: z.int().optional().describe("Its place in `pages`."),
  when: ruleSchema.optional().describe("It is asked only while this holds, and takes no answer otherwise."),
  requiredIfShown: z.boolean().optional(),
});

export const actionPartSchema = z.object({
  type: z.literal("action"),
  id: text,
  status: z.enum(["pending", "accepted", "rejected", "dismissed", "expired"]),
  kind: z.enum(cardKinds),
  message: text,
  details: z.array(z.object({ label: text, value: text })).optional(),
  options,
  multiple: z.boolean().optional(),
  labels: z.tuple([z.string(), z.string(), z.string(), z.string()]).optional(),
  fields: z.array(field).optional(),
  pages: z.array(z.object({ title: text })).optional(),
  summary: z.boolean().optional(),
  formLabels: z
    .object({ next: text, back: text, step: text, summary: text, change: text, enterAgain: text })
    .optional(),
  value: z.union([text, z.array(text), z.record(text, z.union([text, z.number()]))]).optional(),
  files: z.record(text, file).optional(),
});

/** The protocol imports nothing, so its types are described here for the OpenAPI document. */
export const partSchema: z.ZodType<MessagePart> = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("text"),
    text,
    literal: z.array(z.int()).optional(),
    transcribed: z.boolean().optional().describe("A model wrote it down from the customer's voice note."),
    starts: text.optional().describe("The procedure that a customer's button or link entered."),
    replies: options,
    listsReplies: z.boolean().optional(),
    folded: z.string().optional().describe("On a customer's email: its signature and quoted history."),
  }),
  actionPartSchema,
  z.object({
    type: z.literal("tool_call"),
    id: text,
    tool: text,
    label: text,
    status: z.enum(["running", "success", "error", "unknown"]),
    shownAs: z.literal("requested").optional().describe("It succeeded, but only in passing a request to the team."),
  }),
  z.object({ type: z.literal("approval"), id: text, tool: text, label: text, status: z.enum(approvalStatuses) }),
  z.object({ type: z.literal("source"), id: text, title: text, url: text.optional() }),
  file,
]);

export const callResultSchema = z.object({
  status: z.enum(["success", "error", "unknown", "rejected", "not_run"]),
  body: z.unknown().optional(),
  message: text.optional(),
  httpStatus: z.int().optional(),
  reason: text.optional(),
});
