import { newId } from "@/lib/definition/new-id";
import type { Turn } from "@/lib/engine/turn";
import type { ModelCall } from "@/lib/protocol/history";

/** A step's action goes into the reply as a call, which gives it the gate, the crash record and a place in history. */
export function addStepCall(turn: Turn, tool: string, input: unknown): ModelCall {
  const call = { id: newId("call"), tool, input, byStep: true };
  turn.steps.push({ text: "", calls: [call] });
  return call;
}
