import { z } from "zod";
import { diff, partsOf } from "@/lib/definition/diff";
import { idSchema } from "@/lib/definition/schema/common";
import type { Definition } from "@/lib/definition/schema/definition";
import { reorderInstructions } from "./items";
import { withPart } from "./merge";
import { type Rename, renameSchema, undoing } from "./rename/rename";

const partSchema = z
  .union([z.string(), z.number(), z.array(z.unknown()), z.record(z.string(), z.unknown())])
  .optional();
const idsSchema = z.array(idSchema).max(1000);

/** Edits that wait for approval. Each says what it expects to find, so they can land on a draft that has moved on. */
export const proposalSchema = z.object({
  changes: z
    .array(
      z.object({
        key: z.string().regex(/^(?!(tools|instructions|procedures|documents|sources)$)[A-Za-z]+(\.[\w-]{1,64})?$/),
        before: partSchema,
        after: partSchema,
      }),
    )
    .max(5000),
  /** Of the instructions, when the changes alone would leave one out of place. */
  order: z.object({ before: idsSchema, after: idsSchema }).optional(),
  /** Those among the changes, for the test cases to follow. */
  renames: z.array(renameSchema).max(1000).optional(),
});
export type Proposal = z.infer<typeof proposalSchema>;

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const orderOf = ({ instructions }: Definition) => instructions.map(({ id }) => id);

/** Applies a proposal. As with `applyPatch`, the result is not validated here. */
export function withProposal(draft: Definition, { changes, order }: Proposal): Definition {
  const changed = changes.reduce((result, { key, after }) => withPart(result, key, after), draft);
  return order ? reorderInstructions(changed, order.after) : changed;
}

/** The proposal that undoes it. */
export const reversed = ({ changes, order, renames }: Proposal): Proposal => ({
  changes: changes.map(({ key, before, after }) => ({ key, before: after, after: before })),
  order: order && { before: order.after, after: order.before },
  renames: renames && undoing(renames),
});

export function propose(before: Definition, after: Definition, renames: Rename[] = []): Proposal {
  const changes = diff(before, after).filter(({ key }) => key !== "instructions") as Proposal["changes"];
  const order = { before: orderOf(before), after: orderOf(after) };
  const keepsOrder =
    same(orderOf(withProposal(before, { changes })), order.after) &&
    same(orderOf(withProposal(after, reversed({ changes }))), order.before);
  return { changes, ...(!keepsOrder && { order }), ...(renames.length > 0 && { renames }) };
}

export const isEmpty = ({ changes, order }: Proposal): boolean => changes.length === 0 && !order;

/** The keys that someone else has changed meanwhile. A part that is already as proposed is no conflict. */
export function conflictsOf(draft: Definition, { changes, order }: Proposal): string[] {
  const parts = partsOf(draft);
  const keys = changes
    .filter(({ key, before, after }) => !same(parts.get(key), before) && !same(parts.get(key), after))
    .map(({ key }) => key);
  const isInOrder = (ids: string[]) => same(orderOf(reorderInstructions(draft, ids)), orderOf(draft));
  return !order || isInOrder(order.before) || isInOrder(order.after) ? keys : [...keys, "instructions"];
}
