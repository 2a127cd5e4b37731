import { gatesOf, isSwitchedOff } from "@/lib/definition/gates";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Instruction } from "@/lib/definition/schema/instruction";
import type { Tool } from "@/lib/definition/schema/tool";
import type { Messages } from "@/lib/language/dashboard";

export const toolsOf = (definition: Definition, { tools }: Instruction): Tool[] =>
  definition.tools.filter(({ id }) => tools.includes(id));

/** The tools behind an instruction's card, grouped by what switching it off or removing it would do to them. */
export function guardedTools(definition: Definition, instruction: Instruction) {
  const tools = instruction.action ? toolsOf(definition, instruction) : [];
  const others = { ...definition, instructions: definition.instructions.filter(({ id }) => id !== instruction.id) };
  const onlyHere = tools.filter(({ id }) => gatesOf(others, id).length === 0);
  return {
    /** Tools that are unavailable because all their cards are off. */
    switchedOff: tools.filter(({ id }) => isSwitchedOff(definition, id)),
    /** Tools that become unavailable if this instruction is switched off. */
    lastActive: instruction.enabled ? onlyHere : [],
    /** Tools that would have no card at all if this instruction were removed. */
    unguardedWithout: onlyHere.filter(({ id }) => !isSwitchedOff(others, id)),
  };
}

/** Quoted and joined, or "" for none. */
export function toolNames(tools: Tool[], { instructions, language }: Messages): string {
  const names = tools.map(({ id, label }) => instructions.quoted({ name: label || id }));
  return new Intl.ListFormat(language).format(names);
}
