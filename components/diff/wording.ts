import { fieldName, itemName } from "@/components/editor/place-name";
import { formatsFor } from "@/components/i18n/use-format";
import type { Item } from "@/lib/definition/edits/items";
import type { ReferenceKind } from "@/lib/definition/procedures/references";
import type { Definition } from "@/lib/definition/schema/definition";
import type { RevisionSummary } from "@/lib/knowledge/views";
import type { Messages } from "@/lib/language/dashboard";
import { choice } from "./outline";

export type Named = { id: string; name: string };

/** Two things of one name get their ids too, or swapping one for the other would read as no change. */
function distinct(entries: [id: string, name: string][]): Map<string, string> {
  const names = new Map(entries);
  const uses = new Map<string, number>();
  for (const name of names.values()) uses.set(name, (uses.get(name) ?? 0) + 1);
  return new Map([...names].map(([id, name]) => [id, uses.get(name) === 1 ? name : `${name} (${id})`]));
}

/** The editor's own labels, and one name for each thing on both sides, so that a renaming shows in one place. */
export function wordingFor(sides: Definition[], revisions: RevisionSummary[], messages: Messages, agents: Named[]) {
  const { diff: t, language } = messages;
  const { yes, no } = messages.proceduresSteps;
  const revisionsById = new Map(revisions.map((revision) => [revision.id, revision]));
  const named = (list: "tools" | "procedures") =>
    distinct(sides.flatMap((side) => side[list].map((item): [string, string] => [item.id, itemName(item, messages)])));
  const documents = sides.flatMap((side) => side.documents);
  const agentNames = distinct(agents.map(({ id, name }) => [id, name]));
  // A deleted agent's id tells nobody anything. Several are numbered, so that they can be told apart.
  const routed = new Set(sides.flatMap(({ routes }) => routes.map(({ agent }) => agent)));
  const deleted = [...routed].filter((id) => !agentNames.has(id));
  const nameOfDeleted = (id: string) =>
    deleted.length > 1 ? `${t.deletedAgent} (${deleted.indexOf(id) + 1})` : t.deletedAgent;
  const names = {
    tool: named("tools"),
    procedure: named("procedures"),
    route: distinct(sides.flatMap(({ routes }) => routes.map(({ agent, name }): [string, string] => [agent, name]))),
    kb: distinct(
      documents.map(({ id, revisionId }) => [id, revisionsById.get(revisionId)?.title ?? t.untitledDocument]),
    ),
  };
  return {
    t,
    language,
    nameOfItem: (item: Item) => itemName(item, messages),
    format: formatsFor(language),
    approvals: messages.approvals.editor,
    cards: messages.cards,
    hours: messages.hours,
    instructions: messages.instructions,
    limits: messages.limits,
    parameters: messages.toolsParameters,
    procedures: messages.procedures,
    steps: messages.proceduresSteps,
    tools: messages.tools,
    variables: messages.variables,
    field: (key: string) => fieldName(key, messages) ?? key,
    flag: (label: string, value = false, usual = false) => choice(label, value ? yes : no, value === usual),
    nameOf: (kind: ReferenceKind | "route", id: string) => (id ? (names[kind].get(id) ?? `${id} (${t.missing})`) : ""),
    nameOfAgent: (id: string) => agentNames.get(id) ?? nameOfDeleted(id),
    revision: (id: string) => revisionsById.get(id),
  };
}

export type Wording = ReturnType<typeof wordingFor>;
