import { z } from "zod";
import { patchFields, unsetSchema } from "@/lib/assistants/operations/schema/patch-fields";
import { patchItem } from "@/lib/definition/edits/items";
import { idSchema } from "@/lib/definition/schema/common";
import { toolSchema } from "@/lib/definition/schema/tool";
import { defineEdit } from "./define-edit";
import { saveItem } from "./save-item";

const fields = patchFields(toolSchema, {
  label: "What customers see while it runs.",
  description: "Tells the agent when to use it.",
  parameters: { type: "object", description: "A JSON Schema of an object. Replaced whole, like headers and bind." },
  url: "{{argument}} is filled in. Other arguments go in the query (GET, DELETE) or a JSON body.",
  headers: "Credentials go in as {{secrets.NAME}}, never as text. An admin adds secrets in Settings.",
  bind: 'Arguments fixed to trusted variables, which the agent cannot change: {"customer": "{{user.id}}"}.',
  requires:
    "Rules checked before any card and again before it runs; the agent is told `message` if one " +
    "fails. `when` compares the call's args.<name> and trusted variables such as results.<tool>.status, with no `question`.",
  approval: {
    type: "object",
    description:
      "A teammate must approve each call, after the customer's cards. `{}` means always. `when` narrows it, written as " +
      "in `requires`; `message` is told to the customer meanwhile; `team` names who decides.",
  },
  staff: "A teammate may also run it from the inbox.",
  readOnly: "It changes nothing although it is not a GET.",
  procedureOnly: "Only a procedure that names it runs it.",
  doneMessage: "Said on success when there is no model.",
});

export const saveTool = defineEdit({
  name: "save_tool",
  description:
    "Add a tool, or change the given fields of one. A new HTTP tool needs id, kind, " +
    "description, parameters, method and url. Kind record just stores a lead or request. " +
    "If it changes data, give it a card with save_instruction.",
  input: z.strictObject({
    ...fields,
    id: idSchema.describe("The name that the agent's model sees, such as get_order."),
    newId: idSchema.optional().describe("Renames it and all references."),
    unset: unsetSchema,
  }),
  apply(before, { newId, ...given }) {
    const { draft, id } = saveItem(before, "tools", given);
    return patchItem(draft, "tools", id, { id: newId ?? id });
  },
  renames: ({ id, newId }) => (newId ? [{ kind: "tool", from: id, to: newId }] : []),
});
