import { z } from "zod";
import { actionPartSchema, callResultSchema } from "@/lib/definition/schema/parts";
import { handoffCauses, refusals, transferWays } from "@/lib/engine/trace";
import { approvalStatuses } from "@/lib/protocol/parts";

const text = z.string();

export const handoffCauseSchema = z.enum(handoffCauses);
export const limitActionSchema = z.enum(["fix", "replace", "handoff"]);
export const violationSchema = z.object({ limit: text, name: text, reason: text });
export const variablesSchema = z.array(z.object({ name: text, value: z.unknown(), trusted: z.boolean() }));

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });
export const speakerSchema = z.object({ id: text, name: text, version: z.int().nullable() });
export const speakersSchema = z
  .array(speakerSchema)
  .optional()
  .describe("The agents that held a reply, in order. Absent when the entry agent alone did.");
const place = { procedureId: text, path: text };

export const traceEventSchema = z.discriminatedUnion("type", [
  event("model", {
    model: text.optional(),
    purpose: text.optional(),
    ms: z.number(),
    inputTokens: z.int(),
    outputTokens: z.int(),
    calls: z.int().optional().describe("How many requests it took, if not one."),
    cachedTokens: z.int().optional(),
  }),
  event("tool", {
    tool: text,
    label: text.optional(),
    input: z.unknown(),
    record: z.array(z.object({ label: text, text })).optional(),
    result: callResultSchema,
    ms: z.number(),
  }),
  event("refused", { tool: text, input: z.unknown(), why: z.enum(refusals).optional(), message: text }),
  event("card", { cardId: text, kind: actionPartSchema.shape.kind, instruction: text.optional() }),
  event("approval", {
    id: text,
    tool: text,
    label: text,
    input: z.unknown(),
    status: z.enum(approvalStatuses),
    by: text.optional(),
  }),
  event("procedure", { id: text, name: text, change: text }),
  event("step", { step: text, procedure: text, number: z.int(), ...place }),
  event("variables", { variables: variablesSchema, waitingAt: z.object(place).optional() }),
  event("search", { query: text, passages: z.array(z.object({ documentId: text, title: text, text })) }),
  event("limit", { outcome: limitActionSchema, stoppedText: text, ...violationSchema.shape }),
  event("unreviewed", { message: text }),
  event("transfer", { from: speakerSchema, to: speakerSchema, way: z.enum(transferWays), route: text.optional() }),
  event("handoff", { cause: handoffCauseSchema, reason: text, team: text.optional() }),
  event("error", { source: z.enum(["provider", "runtime"]), message: text }),
]);

export const traceSchema = z.object({
  messageId: text,
  conversationId: text,
  agentId: text.describe("The agent that ended the reply. Its `transfer` events name any before it."),
  version: z.int().nullable().describe("Null for the draft."),
  createdAt: z.iso.datetime(),
  ms: z.number(),
  events: z.array(traceEventSchema),
});

export const logEntrySchema = traceSchema.extend({
  entryAgentId: text,
  customerMessage: text,
  sent: z.array(
    z.object({ type: z.enum(["text", "source", "card"]), text, status: actionPartSchema.shape.status.optional() }),
  ),
  speakers: speakersSchema,
  rating: z.enum(["up", "down"]).optional(),
});
