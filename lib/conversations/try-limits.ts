import { z } from "zod";
import { loadAgent } from "@/lib/agents/load-agent";
import { gravest } from "@/lib/engine/limits/active-limits";
import { judge } from "@/lib/engine/limits/judge";
import { messageFor } from "@/lib/engine/limits/release";
import { initialState } from "@/lib/engine/state";
import { Transcript, transcribe } from "@/lib/engine/transcript";
import { newTurn } from "@/lib/engine/turn";
import { enforceRateLimits } from "@/lib/platform/rate-limit";
import { limitActionSchema, violationSchema } from "@/lib/traces/answers";
import type { Admin } from "@/lib/workspaces/actor";
import { messageTextSchema } from "./chat-request";
import { livePorts } from "./turns/live-ports";

export const sampleReplySchema = z.object({
  text: messageTextSchema,
  customerMessage: z.string().max(8000).optional(),
});

export const judgementSchema = z.object({
  violations: z.array(violationSchema),
  action: limitActionSchema.optional(),
  message: z.string().optional(),
  unreviewed: z.string().optional().describe("Why the review failed."),
});

/** Judges a sample reply against the draft's limits, exactly as a turn would. */
export async function tryLimits(
  admin: Admin,
  id: string,
  { text, customerMessage }: z.infer<typeof sampleReplySchema>,
) {
  const { draft: definition, workspaceId } = await loadAgent(admin, id);
  await enforceRateLimits([{ key: `try-limits:${workspaceId}`, perMinute: 60 }]);
  const turn = newTurn({
    definition,
    ports: await livePorts({ id, workspaceId, version: null, definition }),
    state: initialState(),
    reply: { id: "sample", steps: [] },
    history: customerMessage ? [{ role: "user", text: customerMessage, isNew: true }] : [],
    pageVariables: {},
    budgetSpent: false,
    now: new Date(),
    signal: new AbortController().signal,
  });

  const transcript = new Transcript();
  const broken = await transcribe(judge(turn, { text }), transcript);
  const unreviewed = transcript.trace.ofType("unreviewed")[0]?.message;
  const worst = gravest(broken);
  const violations = broken.map(({ limit, name, reason }) => ({ limit, name, reason }));
  return { violations, action: worst?.action, message: worst && messageFor(turn, worst), unreviewed };
}
