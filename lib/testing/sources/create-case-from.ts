import { eq } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { reviews } from "@/db/schema/inbox";
import { loadAgent } from "@/lib/agents/load-agent";
import type { Language } from "@/lib/protocol/language";
import type { Admin } from "@/lib/workspaces/actor";
import type { TestCase } from "../case-schema";
import { createCase } from "../cases";
import { loadRecording, type Recording } from "../recording/load-recording";
import { type Complaint, caseFromRecording } from "./from-conversation";
import { caseFromRule } from "./from-rule";

export const caseSourceSchema = z.union([
  z.strictObject({
    conversationId: z.string().describe("A real conversation, or one of the test chat."),
    messageId: z.string().optional().describe("The reply to stop at. Without it, the last."),
  }),
  z.strictObject({ rule: z.string().describe("The name of one of the draft's own rules.") }),
]);
export type CaseSource = z.infer<typeof caseSourceSchema>;

/** The team's review of a reply outweighs the customer's thumb. */
async function loadComplaints({ conversation, replies }: Recording): Promise<Complaint[]> {
  const reviewed = await db().select().from(reviews).where(eq(reviews.conversationId, conversation.id));
  return replies.flatMap(({ message: { id: messageId, rating } }) => {
    const review = reviewed.find((one) => one.messageId === messageId);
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
  const options = { messageId: source.messageId, complaints: await loadComplaints(recording), draft, language };
  return createCase(admin, agentId, caseFromRecording(recording, options));
}
