import { eq } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { reviews } from "@/db/schema/inbox";
import { loadAgent } from "@/lib/agents/load-agent";
import type { TestCase } from "@/lib/definition/test-case";
import type { Language } from "@/lib/language/languages";
import { loadProvider } from "@/lib/providers/load-provider";
import { createCase } from "@/lib/test-cases/cases";
import { loadRecording, type Recording } from "@/lib/test-cases/recording/load-recording";
import type { Admin } from "@/lib/workspaces/actor";
import { type Complaint, caseFromRecording } from "./from-conversation";
import { caseFromRule } from "./from-rule";

const judgementSchema = z.object({
  mark: z
    .enum(["good", "bad"])
    .optional()
    .describe("Whether the case should keep that reply or catch it. Without it, reviews and thumbs decide."),
  comment: z.string().trim().max(2000).optional().describe("What was wrong with a bad reply."),
});
export type Judgement = z.infer<typeof judgementSchema>;

export const caseSourceSchema = z.union([
  z.strictObject({
    conversationId: z.string().describe("A real conversation, or one of the test chat."),
    messageId: z.string().optional().describe("The reply to stop at. Without it, the last."),
    ...judgementSchema.shape,
  }),
  z.strictObject({ rule: z.string().describe("The name of one of the draft's own rules.") }),
]);
export type CaseSource = z.infer<typeof caseSourceSchema>;

/** The word of whoever makes the case outweighs the team's review, and that outweighs the customer's thumb. */
async function loadComplaints(
  { conversation, replies }: Recording,
  given: Judgement & { messageId?: string },
): Promise<Complaint[]> {
  if (given.mark === "good") return [];
  const chosen = given.messageId ?? replies.at(-1)?.message.id;
  const reviewed = await db().select().from(reviews).where(eq(reviews.conversationId, conversation.id));
  return replies.flatMap(({ message: { id: messageId, rating } }) => {
    const review = reviewed.find((one) => one.messageId === messageId);
    if (given.mark && messageId === chosen) return { messageId, comment: given.comment || review?.comment.trim() };
    return (review ? review.mark === "bad" : rating === "down") ? { messageId, comment: review?.comment.trim() } : [];
  });
}

/** `language` is the one that the case's own sentences are written in. */
export async function createCaseFrom(
  admin: Admin,
  agentId: string,
  source: CaseSource,
  language: Language,
): Promise<TestCase> {
  const { draft } = await loadAgent(admin, agentId);
  if ("rule" in source) return createCase(admin, agentId, caseFromRule(draft, source.rule, language));
  const recording = await loadRecording(agentId, source.conversationId);
  const complaints = await loadComplaints(recording, source);
  const hasModel = (await loadProvider(admin.workspaceId)) !== undefined;
  const options = { messageId: source.messageId, complaints, draft, language, hasModel };
  return createCase(admin, agentId, caseFromRecording(recording, options), recording.conversation.customerId);
}
