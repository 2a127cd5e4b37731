import { checkedRename } from "@/lib/agents/edit-draft";
import { renameSchema } from "@/lib/definition/edits/rename/rename";
import { defineEdit } from "./define-edit";

export const rename = defineEdit({
  name: "rename",
  description:
    "Rename a variable, a tool's parameter or a tool, along with all that refers to it, test cases included. " +
    "A parameter is sent to the tool's server under its new name.",
  input: renameSchema,
  apply: checkedRename,
  renames: (input) => [input],
});
