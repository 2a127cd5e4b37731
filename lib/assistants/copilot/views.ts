import { z } from "zod";
import type { ProblemsView } from "@/lib/agents/agent-view";
import { type Proposal, proposalSchema } from "@/lib/definition/edits/proposal";
import { idSchema } from "@/lib/definition/schema/common";
import { MAX_BODY_LENGTH } from "@/lib/definition/schema/procedure";
import type { ErrorBody } from "@/lib/protocol/conversation";

/** A pasted policy can be as long as a procedure. */
export const MAX_REQUEST_LENGTH = MAX_BODY_LENGTH;
export const MAX_EXCHANGES = 20;

export const askingSchema = z.object({
  text: z.string().trim().min(1).max(MAX_REQUEST_LENGTH),
  reply: z.object({ conversationId: idSchema, messageId: idSchema }).optional().describe("A reply to explain."),
});
export type Asking = z.infer<typeof askingSchema>;

const fateSchema = z.enum(["pending", "applied", "discarded", "replaced", "outdated"]);
export type Fate = z.infer<typeof fateSchema>;

export const exchangeSchema = z.object({
  asked: askingSchema,
  answer: z.object({ text: z.string(), readCustomers: z.boolean() }),
  fate: fateSchema.optional().describe("What became of the answer's proposal."),
});
export type Exchange = z.infer<typeof exchangeSchema>;

export const copilotRequestSchema = askingSchema.extend({
  history: z.array(exchangeSchema).max(MAX_EXCHANGES).default([]),
  pending: proposalSchema.optional().describe("A proposal that is still waiting, to build on."),
});
export type CopilotRequest = z.infer<typeof copilotRequestSchema>;

export type CopilotAnswer = Exchange["answer"] & {
  /** Present if this answer edited anything. It includes what was `pending`. */
  proposal?: Proposal;
  /** What the proposal would add to the reasons why the draft cannot be published. */
  problems: ProblemsView["data"];
  /** A request that the admin may choose to send as their own. */
  suggestion?: string;
  ranOutOfSteps: boolean;
};

export type CopilotProgress = { type: "text"; delta: string } | { type: "activity"; operation: string };

/** A stream ends with an answer or an error. */
export type CopilotEvent =
  CopilotProgress | { type: "answer"; answer: CopilotAnswer } | ({ type: "error" } & ErrorBody);
