import { linkProcedures, namedBy } from "@/lib/definition/procedures/links";
import { keptVariables } from "@/lib/definition/procedures/variables";
import type { Definition } from "@/lib/definition/schema/definition";
import { variableNameProblems } from "@/lib/definition/validation/names";
import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { mapNames, type Place } from "./map-names";

type Use = Place & { name: string; writes: boolean };

const isHidden = (name: string, { args, provided }: Place) => args.includes(name) || provided.includes(name);

function usesIn(draft: Definition): Use[] {
  const uses: Use[] = [];
  mapNames(draft, {
    read(start, place) {
      if (!isHidden(start[0], place)) uses.push({ ...place, name: start[0], writes: false });
      return start;
    },
    write(name, place) {
      uses.push({ ...place, name, writes: true });
      return name;
    },
  });
  return uses;
}

/**
 * The variable called `name` as `procedure` sees it. Two procedures that never share a run can each have their own
 * `order`. A name that is kept, declared or read outside procedures is one variable in the whole agent.
 */
export function findVariable(draft: Definition, name: string, procedure?: string) {
  const all = usesIn(draft);
  const named = all.filter((use) => use.name === name);
  // A deleted procedure counts, so that it still works if it is restored.
  const procedures = draft.procedures.map((item) => ({ ...item, deletedAt: undefined }));
  const kept = keptVariables(procedures);
  const isAgentWide = procedure === undefined || kept.includes(name) || named.some((use) => !use.procedure);

  const { family } = linkProcedures(procedures, namedBy);
  const nearby = new Set<string>();
  const owners = new Set(procedure === undefined ? [] : [procedure]);
  for (const owner of owners) {
    for (const id of family(owner)) nearby.add(id);
    for (const use of named) if (use.procedure && nearby.has(use.procedure)) owners.add(use.procedure);
  }

  const isWithin = (place: Place) => isAgentWide || nearby.has(place.procedure ?? "");
  const uses = named.filter(isWithin);
  return {
    isWithin,
    reads: uses.filter(({ writes }) => !writes),
    writes: uses.filter(({ writes }) => writes),
    /** The names of the other variables that it can meet. */
    neighbours: [
      ...kept,
      ...all.filter((use) => use.writes && (!use.procedure || isWithin(use))).map((use) => use.name),
    ],
  };
}

export type FoundVariable = ReturnType<typeof findVariable>;

/** Why a variable cannot take this name: it would not be read, or would become one with something else. */
export function whyNotNamed({ reads, neighbours }: FoundVariable, name: string): Localized | undefined {
  const [misspelled] = variableNameProblems(name, "", ["error"]);
  if (misspelled) return misspelled.message;
  if (neighbours.includes(name)) return texts.definition.renames.variableTaken({ name });
  return reads.some((place) => isHidden(name, place)) ? texts.definition.renames.hidden({ name }) : undefined;
}

export function renameVariable(draft: Definition, from: string, to: string, procedure?: string): Definition {
  const { isWithin } = findVariable(draft, from, procedure);
  const renamed = (name: string, place: Place) => (name === from && isWithin(place) ? to : name);
  return mapNames(draft, {
    read: ([root, key], place) => [isHidden(root, place) ? root : renamed(root, place), key],
    write: renamed,
  });
}
