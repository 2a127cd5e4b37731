import { z } from "zod";
import { actionSchema, minSchema, optionsSchema } from "./action";
import {
  examplesSchema,
  generatedId,
  messageSchema,
  nameSchema,
  sentenceSchema,
  teamNameSchema,
  variableNameSchema,
} from "./common";
import { type Condition, conditionSchema } from "./condition";

export const MAX_PROCEDURES = 64;
export const MAX_BODY_LENGTH = 50_000;

export type { Comparison, Condition } from "./condition";

// Empty until the admin picks one, which publishing insists on.
const reference = z.string().max(64);

const plainSteps = [
  z.strictObject({ type: z.literal("say"), text: z.string().max(8000) }),
  z.strictObject({ type: z.literal("tell"), instruction: messageSchema }),
  z.strictObject({
    type: z.literal("ask"),
    question: messageSchema,
    variable: variableNameSchema,
    alwaysAsk: z.boolean().optional(),
    sensitive: z.boolean().optional(),
    options: optionsSchema.optional(),
    min: minSchema.optional(),
    expect: z.enum(["text", "email", "contact", "number", "date", "boolean", "choice"]).optional(),
  }),
  z.strictObject({ type: z.literal("card"), action: actionSchema }),
  z.strictObject({
    type: z.literal("set"),
    variable: variableNameSchema,
    value: z.unknown(),
    keep: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal("append"), variable: variableNameSchema, value: z.unknown() }),
  z.strictObject({ type: z.literal("call"), procedure: reference }),
  z.strictObject({ type: z.literal("transfer"), agent: reference }),
  z.strictObject({ type: z.literal("retry"), variable: variableNameSchema }),
  z.strictObject({
    type: z.literal("handoff"),
    reason: sentenceSchema,
    message: messageSchema.optional(),
    team: teamNameSchema.optional(),
  }),
  z.strictObject({ type: z.literal("end"), outcome: z.enum(["done", "failed"]).optional() }),
] as const;

export type Step =
  | z.infer<(typeof plainSteps)[number]>
  | { type: "tool"; tool: string; input?: Record<string, unknown>; saveAs?: string; onError?: Step[] }
  | { type: "each"; list: string; as: string; steps: Step[] }
  | { type: "branch"; cases: { when: Condition; steps: Step[] }[]; otherwise?: Step[] };
export type StepOf<Type extends Step["type"]> = Extract<Step, { type: Type }>;

export const stepsSchema: z.ZodType<Step[]> = z.lazy(() => z.array(stepSchema).max(500));

const stepSchema = z.discriminatedUnion("type", [
  ...plainSteps,
  z.strictObject({
    type: z.literal("tool"),
    tool: reference,
    input: z.record(nameSchema, z.unknown()).optional(),
    saveAs: variableNameSchema.optional(),
    onError: stepsSchema.optional(),
  }),
  z.strictObject({ type: z.literal("each"), list: sentenceSchema, as: variableNameSchema, steps: stepsSchema }),
  z.strictObject({
    type: z.literal("branch"),
    cases: z.array(z.strictObject({ when: conditionSchema, steps: stepsSchema })).max(50),
    otherwise: stepsSchema.optional(),
  }),
]);

const shared = {
  id: generatedId("pro"),
  name: nameSchema,
  trigger: sentenceSchema,
  examples: examplesSchema,
  mode: z.enum(["on_demand", "always"]).default("on_demand"),
  deletedAt: z.iso.datetime({ offset: true }).optional(),
};

export const procedureSchema = z.discriminatedUnion("type", [
  z.strictObject({ ...shared, type: z.literal("free"), body: z.string().max(MAX_BODY_LENGTH) }),
  z.strictObject({ ...shared, type: z.literal("structured"), steps: stepsSchema }),
]);

export type Procedure = z.infer<typeof procedureSchema>;
export type FreeProcedure = Extract<Procedure, { type: "free" }>;
export type StructuredProcedure = Extract<Procedure, { type: "structured" }>;
