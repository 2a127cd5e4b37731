import type { z } from "zod";
import type { Desk, Operation } from "@/lib/assistants/operations/operation";
import { reportEdit } from "@/lib/assistants/operations/report";
import type { Rename } from "@/lib/definition/edits/rename/rename";
import type { Definition } from "@/lib/definition/schema/definition";

type Edit<Input extends z.ZodObject> = Pick<Operation<Desk, Input>, "name" | "description" | "input"> & {
  /** Pure. The desk checks the result's shape, size and plan before keeping it. */
  apply(draft: Definition, input: z.output<Input>): Definition;
  renames?(input: z.output<Input>): Rename[];
};

export function defineEdit<Input extends z.ZodObject>(edit: Edit<Input>): Edit<Input> & Operation<Desk, Input> {
  return {
    ...edit,
    effect: "edits",
    async run(desk, input) {
      const { before, after } = await desk.edit((draft) => edit.apply(draft, input), edit.renames?.(input));
      return reportEdit(desk, before, after);
    },
  };
}
