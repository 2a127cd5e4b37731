import { typeIsFixed } from "@/lib/definition/edits/changed-types";
import * as edits from "@/lib/definition/edits/items";
import { merge } from "@/lib/definition/edits/merge";
import type { Rename } from "@/lib/definition/edits/rename/rename";
import type { Fields } from "@/lib/definition/fields";
import { problem } from "@/lib/definition/problem";
import type { Definition } from "@/lib/definition/schema/definition";
import { instructionSchema } from "@/lib/definition/schema/instruction";
import { procedureSchema } from "@/lib/definition/schema/procedure";
import { toolSchema } from "@/lib/definition/schema/tool";
import { texts } from "@/lib/language/texts";
import { invalid, notFound } from "@/lib/platform/errors";
import { parse } from "@/lib/platform/parse";
import type { Admin } from "@/lib/workspaces/actor";
import type { AgentView, ItemView } from "./agent-view";
import { editDraft } from "./edit-draft";

export const itemKinds = {
  instructions: {
    schema: instructionSchema,
    noun: "an instruction",
    name: texts.agents.theInstruction,
  },
  procedures: { schema: procedureSchema, noun: "a procedure", name: texts.agents.theProcedure },
  tools: { schema: toolSchema, noun: "a tool", name: texts.agents.theTool },
};

type ItemRef = { agentId: string; list: edits.ItemList; itemId: string };

export function requireItem<List extends edits.ItemList>(draft: Definition, list: List, id: string): edits.Item<List> {
  const item = edits.findItem(draft, list, id);
  if (!item) throw notFound(itemKinds[list].name);
  return item;
}

function itemView({ id: agentId, ...agent }: AgentView, list: edits.ItemList, itemId: string): ItemView {
  return { ...requireItem(agent.draft, list, itemId), agentId, ...agent };
}

function refuseTakenId(draft: Definition, list: edits.ItemList, id: string): void {
  if (!edits.findItem(draft, list, id)) return;
  throw invalid([problem("id", texts.agents.idInUse({ id }))]);
}

/** Adding never conflicts, so it takes no revision. */
export async function addItem(
  admin: Admin,
  agentId: string,
  list: edits.ItemList,
  item: edits.Item,
): Promise<ItemView> {
  const agent = await editDraft(admin, agentId, (draft) => {
    refuseTakenId(draft, list, item.id);
    return edits.addItem(draft, list, item);
  });
  return itemView(agent, list, item.id);
}

/** A caller who held the draft at `knownRevision` is not sent it again, as long as this item is all that changed. */
export async function patchItem(
  admin: Admin,
  ref: ItemRef,
  patch: Fields,
  revision?: number,
  knownRevision?: number,
): Promise<Omit<ItemView, "draft"> & { draft?: Definition }> {
  const { agentId, list, itemId } = ref;
  let isKnown = false;
  function change(draft: Definition, at: number) {
    const current = requireItem(draft, list, itemId);
    if ("type" in current && (patch.type ?? current.type) !== current.type) throw invalid([typeIsFixed("type")]);
    // Parsed alone first, so that an error's path is one of the caller's own body.
    const { id } = parse(itemKinds[list].schema, merge(current, patch));
    if (id !== itemId && list !== "tools") {
      throw invalid([problem("id", texts.agents.idIsFixed)]);
    }
    if (id !== itemId) refuseTakenId(draft, list, id);
    isKnown = at === knownRevision && id === itemId;
    return edits.patchItem(draft, list, itemId, patch);
  }
  const newId = typeof patch.id === "string" ? patch.id : itemId;
  const renames: Rename[] = newId === itemId ? [] : [{ kind: "tool", from: itemId, to: newId }];
  const agent = await editDraft(admin, agentId, change, { revision, renames, subject: `${list}.${itemId}` });
  const view = itemView(agent, list, newId);
  return isKnown ? { ...view, draft: undefined } : view;
}

export function removeItem(
  admin: Admin,
  { agentId, list, itemId }: ItemRef,
  revision?: number,
  permanent = false,
): Promise<AgentView> {
  const remove = permanent ? edits.eraseItem : edits.removeItem;
  const change = (draft: Definition) => remove(draft, list, requireItem(draft, list, itemId).id);
  return editDraft(admin, agentId, change, { revision, subject: `${list}.${itemId}` });
}

export function reorderInstructions(
  admin: Admin,
  agentId: string,
  ids: string[],
  revision?: number,
): Promise<AgentView> {
  return editDraft(admin, agentId, (draft) => edits.reorderInstructions(draft, ids), { revision });
}
