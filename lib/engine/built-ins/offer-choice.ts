import { z } from "zod";
import { newId } from "@/lib/definition/new-id";
import { refuse } from "@/lib/engine/gate/pass-gate";
import { results } from "@/lib/engine/gate/results";
import { type Paused, pause, type Running, type Turn } from "@/lib/engine/turn";
import type { ModelCall } from "@/lib/protocol/history";
import type { ActionPart } from "@/lib/protocol/parts";

const choiceSchema = z.object({
  message: z.string(),
  options: z.array(z.object({ value: z.string(), label: z.string() })).min(1),
});

export type Choice = z.infer<typeof choiceSchema>;

/** How basic mode asks what the customer meant. A real model may not word a card of its own. */
export async function* offerChoice(turn: Turn, call: ModelCall): Running<Paused | undefined> {
  if (turn.ports.model.name !== undefined) return yield* refuse(call, "unavailable");
  if (turn.state.paused) return yield* refuse(call, "cardWaiting");
  const choice = choiceSchema.parse(call.input);
  const card: ActionPart = { type: "action", id: newId("card"), status: "pending", kind: "select", ...choice };
  yield { type: "trace", event: { type: "card", cardId: card.id, kind: card.kind } };
  return pause(turn, call, card, { type: "choice" });
}

export function resumeChoice(call: ModelCall, card: ActionPart): undefined {
  call.result = card.status === "accepted" ? { status: "success", body: card.value } : results.rejected;
}
