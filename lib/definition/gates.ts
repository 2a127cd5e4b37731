import type { Action } from "./schema/action";
import type { Definition } from "./schema/definition";
import type { Instruction } from "./schema/instruction";

/** An instruction that puts a card in front of its tools. */
export type Gate = Instruction & { action: Action };

const allGates = (definition: Definition, toolId: string) =>
  definition.instructions.filter((item): item is Gate => item.action !== undefined && item.tools.includes(toolId));

/** A tool's cards in the order shown: by priority, confirms last so that they show the final arguments. */
export function gatesOf(definition: Definition, toolId: string): Gate[] {
  const rank = (gate: Gate) => Number(gate.action.type === "confirm");
  return allGates(definition, toolId)
    .filter((gate) => gate.enabled)
    .sort((a, b) => rank(a) - rank(b));
}

/** A tool whose cards are all off is unavailable, so that switching off its last card never leaves it unguarded. */
export function isSwitchedOff(definition: Definition, toolId: string): boolean {
  const gates = allGates(definition, toolId);
  return gates.length > 0 && gates.every((gate) => !gate.enabled);
}
