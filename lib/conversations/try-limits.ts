import { z } from "zod";
import { loadAgent } from "@/lib/agents/load-agent";
import { gravest } from "@/lib/engine/limits/active-limits";
import { judge } from "@/lib/engine/limits/judge";
import { messageFor } from "@/lib/engine/limits/release";
import { initialState } from "@/lib/engine/state";
import { newTurn } from "@/lib/engine/turn";
import { enforceRateLimits } from "@/lib/server/rate-limit";
import type { Admin } from "@/lib/workspaces/actor";
import { messageTextSchema } from "./chat-request";
import { livePorts } from "./turns/live-ports";

export const sampleReplySchema = z.object({
  text: messageTextSchema,
  customerMessage: z.string().max(8000).optional(),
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
    replyId: "sample",
    steps: [],
    history: customerMessage ? [{ role: "user", text: customerMessage, isNew: true }] : [],
    pageVariables: {},
    budgetSpent: false,
    now: new Date(),
    signal: new AbortController().signal,
  });

  let unreviewed: string | undefined;
  const judging = judge(turn, { text });
  let next = await judging.next();
  for (; !next.done; next = await judging.next()) {
    if (next.value.type === "trace" && next.value.event.type === "unreviewed") unreviewed = next.value.event.message;
  }
  const worst = gravest(next.value);
  const violations = next.value.map(({ limit, name, reason }) => ({ limit, name, reason }));
  return { violations, action: worst?.action, message: worst && messageFor(turn, worst), unreviewed };
}
