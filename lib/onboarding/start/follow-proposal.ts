import { conflictsOf, propose, withProposal } from "@/lib/definition/edits/proposal";
import type { Definition } from "@/lib/definition/schema/definition";

/** A procedure needs its tool and its button, so these move together or not at all. */
const isOfAbilities = (key: string) => /^(tools\.|procedures\.|widget\.starters$)/.test(key);

/** Takes a draft from one proposal to the next, except in what its owner has changed since the first. */
export function followProposal(draft: Definition, before: Definition, after: Definition): Definition {
  const step = propose(before, after);
  const own = conflictsOf(draft, step);
  const keepsAbilities = own.some(isOfAbilities);
  const changes = step.changes.filter(({ key }) => !own.includes(key) && !(keepsAbilities && isOfAbilities(key)));
  return withProposal(draft, { changes });
}
