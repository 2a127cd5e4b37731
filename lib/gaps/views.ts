import { z } from "zod";
import { saying } from "@/lib/definition/schema/common";
import { texts } from "@/lib/language/texts";

/** Stands where a personal detail was. */
export const REMOVED = "[…]";
/** A document's title, and a passage: an answer that fits in one is quoted whole. */
export const MAX_QUESTION = 200;
export const MAX_ANSWER = 2000;

const text = z.string();

export const gapStatusSchema = z.enum(["open", "dismissed"]);
export type GapStatus = z.infer<typeof gapStatusSchema>;

export const gapsQuerySchema = z.object({
  status: gapStatusSchema.default("open"),
  limit: z.coerce.number().int().min(1).max(20).default(10),
  cursor: z
    .string()
    .regex(/^\d{1,5}$/)
    .optional(),
});
export type GapsQuery = z.infer<typeof gapsQuerySchema>;

export const gapSchema = z.object({
  id: text,
  question: text.describe(`Its most usual wording. Each personal detail is left out, or replaced by ${REMOVED}.`),
  wordings: z.array(text).describe("Some others."),
  customers: z.int(),
  lastAskedAt: z.iso.datetime(),
  conversations: z.array(z.object({ id: text, askedAt: z.iso.datetime() })).describe("The latest."),
  proposal: z
    .object({ answer: text, conversationId: text })
    .nullable()
    .describe("What the team replied, stripped like the question."),
});
export type Gap = z.infer<typeof gapSchema>;

const written = (max: number) =>
  text
    .trim()
    .max(max)
    .refine((value) => /[\p{L}\p{N}]/u.test(value), saying(texts.gaps.empty))
    .refine((value) => !value.includes(REMOVED), saying(texts.gaps.stillRemoved({ mark: REMOVED })));

export const gapAnswerSchema = z.strictObject({
  question: written(MAX_QUESTION),
  answer: written(MAX_ANSWER),
  publish: z.boolean().default(true).describe("Adds it to the live version too, and nothing else of the draft."),
});
export type GapAnswer = z.infer<typeof gapAnswerSchema>;

export const answeredGapSchema = z.object({
  documentId: text,
  caseId: text,
  test: z.enum(["passed", "failed", "skipped", "running", "not_run"]).describe("How that case stands."),
  version: z.int().nullable().describe("The version that made it live. Null while it is only in the draft."),
  heldBack: text.nullable().describe("Why it could not be published."),
});
export type AnsweredGap = z.infer<typeof answeredGapSchema>;
