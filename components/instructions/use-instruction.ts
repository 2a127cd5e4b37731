import { useDraft } from "@/components/editor/use-draft";
import { useProviderStatus } from "@/components/editor/use-provider-status";
import { useAllMessages, useMessages } from "@/components/i18n/use-messages";
import { toast } from "@/components/ui/toast";
import type { Instruction } from "@/lib/definition/schema/instruction";
import { worksInBasicMode } from "@/lib/model/basic/tasks";
import { guardedTools, toolNames } from "./guarded-tools";

/** What the list's row and the editor both show of an instruction, and do to it. */
export function useInstruction(instruction: Instruction) {
  const t = useMessages("instructions");
  const allMessages = useAllMessages();
  const { draft, updateItem, removeItem } = useDraft();
  const provider = useProviderStatus();
  const { id, enabled, action } = instruction;
  const name = instruction.name || t.untitled;
  const { switchedOff, lastActive, unguardedWithout } = guardedTools(draft, instruction);
  const update = (changes: Partial<Instruction>) => updateItem("instructions", id, changes);

  function announceRemoval(message: string, undo: () => void) {
    const tools = toolNames(unguardedWithout, allMessages);
    toast(tools ? `${message} ${t.unguarded({ tools })}` : message, { undo });
  }

  return {
    name,
    path: `instructions.${draft.instructions.findIndex((other) => other.id === id)}`,
    needsModel: enabled && provider?.source === "none" && !worksInBasicMode(draft, instruction),
    switchedOff: toolNames(switchedOff, allMessages),
    lastActive: toolNames(lastActive, allMessages),
    update,
    remove: () => announceRemoval(t.deleted({ name }), removeItem("instructions", id)),
    removeCard() {
      update({ action: undefined });
      announceRemoval(t.card.removed, () => update({ action }));
    },
  };
}
