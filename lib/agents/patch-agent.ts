import { applyPatch, type DefinitionPatch } from "@/lib/definition/edits/apply-patch";
import type { Fields } from "@/lib/definition/fields";
import type { Admin } from "@/lib/workspaces/actor";
import { editDraft } from "./edit-draft";

export function patchAgent(admin: Admin, agentId: string, patch: DefinitionPatch | Fields, revision?: number) {
  return editDraft(admin, agentId, (draft) => applyPatch(draft, patch), { revision });
}
