import { messages as cards } from "@/components/cards/messages";
import { fieldName } from "@/components/editor/field-names";
import { itemName } from "@/components/editor/place-name";
import { messages as hours } from "@/components/hours/messages";
import { formatsFor } from "@/components/i18n/use-format";
import { messages as instructions } from "@/components/instructions/messages";
import { messages as limits } from "@/components/limits/messages";
import { messages as procedures } from "@/components/procedures/messages";
import { messages as steps } from "@/components/procedures/steps/messages";
import { messages as parameters } from "@/components/tools/parameters/messages";
import { messages as variables } from "@/components/variables/messages";
import type { ReferenceKind } from "@/lib/definition/procedures/references";
import type { Definition } from "@/lib/definition/schema/definition";
import type { RevisionSummary } from "@/lib/knowledge/views";
import type { Language } from "@/lib/language/languages";
import { messages } from "./messages";
import { choice } from "./outline";

/** Two things of one name get their ids too, or swapping one for the other would read as no change. */
function distinct(entries: [id: string, name: string][]): Map<string, string> {
  const names = new Map(entries);
  const uses = new Map<string, number>();
  for (const name of names.values()) uses.set(name, (uses.get(name) ?? 0) + 1);
  return new Map([...names].map(([id, name]) => [id, uses.get(name) === 1 ? name : `${name} (${id})`]));
}

/** The editor's own labels, and one name for each thing on both sides, so that a renaming shows in one place. */
export function wordingFor(sides: Definition[], revisions: RevisionSummary[], language: Language) {
  const t = messages[language];
  const { yes, no } = steps[language];
  const revisionsById = new Map(revisions.map((revision) => [revision.id, revision]));
  const named = (list: "tools" | "procedures") =>
    distinct(sides.flatMap((side) => side[list].map((item): [string, string] => [item.id, itemName(item, language)])));
  const documents = sides.flatMap((side) => side.documents);
  const names = {
    tool: named("tools"),
    procedure: named("procedures"),
    kb: distinct(
      documents.map(({ id, revisionId }) => [id, revisionsById.get(revisionId)?.title ?? t.untitledDocument]),
    ),
  };
  return {
    t,
    language,
    format: formatsFor(language),
    cards: cards[language],
    hours: hours[language],
    instructions: instructions[language],
    limits: limits[language],
    parameters: parameters[language],
    procedures: procedures[language],
    steps: steps[language],
    variables: variables[language],
    field: (key: string) => fieldName(key, language) ?? key,
    flag: (label: string, value = false, usual = false) => choice(label, value ? yes : no, value === usual),
    nameOf: (kind: ReferenceKind, id: string) => (id ? (names[kind].get(id) ?? `${id} (${t.missing})`) : ""),
    revision: (id: string) => revisionsById.get(id),
  };
}

export type Wording = ReturnType<typeof wordingFor>;
