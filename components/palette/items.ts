import { itemName } from "@/components/editor/place-name";
import { problemHref } from "@/components/editor/publish/problem-list";
import { shortAddress } from "@/components/knowledge/sources/use-sources";
import { knowledgeHref } from "@/components/knowledge/use-send-document";
import { testsPath } from "@/components/testing/place";
import { parametersOf } from "@/components/tools/parameters/edits";
import { walkSteps } from "@/lib/definition/procedures/walk-steps";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Procedure } from "@/lib/definition/schema/procedure";
import type { TestCase } from "@/lib/definition/test-case";
import type { SourceView } from "@/lib/knowledge/sources/views";
import type { DocumentView } from "@/lib/knowledge/views";
import type { Messages } from "@/lib/language/dashboard";
import { type Entry, entry, type Part, type Target } from "./search";

/** Names of kinds, which nobody wrote, and a step's inner steps, which are parts of their own. */
const NOT_TEXT = new Set(["type", "op", "onReject", "steps", "otherwise", "onError"]);

/** Each text in a value is a part of its own, so that a match leads to the box that holds it. */
function partsOf(value: unknown, target?: Partial<Target>): Part[] {
  if (typeof value === "string") return [{ text: value, ...target }];
  if (!value || typeof value !== "object") return [];
  return Object.entries(value).flatMap(([key, inner]) => (NOT_TEXT.has(key) ? [] : partsOf(inner, target)));
}

function bodyOf(procedure: Procedure, href: string, t: Messages): Part[] {
  if (procedure.type === "free") return [{ text: procedure.body, field: t.proceduresFree.title }];
  return [...walkSteps(procedure.steps)].flatMap(({ step, path }, index) =>
    partsOf(step, {
      href: `${href}&step=${path}`,
      field: `${t.proceduresSteps.step({ number: index + 1 })}: ${t.proceduresSteps.kinds[step.type].name}`,
    }),
  );
}

/** What the admin has written in the draft. */
export function draftItems(agentId: string, draft: Definition, t: Messages): Entry[] {
  const { kinds } = t.palette;
  const hrefOf = (path: string) => problemHref(agentId, draft, path);
  /** A row of a list that is edited in place, which its page calls by its number. */
  const row = (where: string, path: string, field: string, name: string, ...texts: unknown[]) =>
    entry({ name: name || field, where, href: hrefOf(path), field, parts: partsOf(texts) });

  return [
    ...draft.instructions.map((item, index) =>
      entry({
        name: itemName(item, t),
        where: kinds.instruction,
        href: hrefOf(`instructions.${index}`),
        field: t.instructions.name,
        parts: [
          { text: item.content, field: t.instructions.content },
          { text: item.condition, field: t.instructions.condition },
          ...partsOf(item.examples, { field: t.instructions.examples }),
          ...partsOf(item.action, { field: t.instructions.card.title }),
        ],
      }),
    ),
    ...draft.procedures.flatMap((item, index) => {
      if (item.deletedAt) return [];
      const href = hrefOf(`procedures.${index}`);
      return entry({
        name: itemName(item, t),
        where: kinds.procedure,
        href,
        field: t.procedures.name,
        parts: [
          { text: item.trigger, field: t.procedures.trigger },
          ...partsOf(item.examples, { field: t.procedures.examples }),
          ...bodyOf(item, href, t),
        ],
      });
    }),
    ...draft.tools.map((item, index) =>
      entry({
        name: itemName(item, t),
        also: item.id,
        where: kinds.tool,
        href: hrefOf(`tools.${index}`),
        field: t.tools.label,
        parts: [
          { text: item.description, field: t.tools.description },
          ...parametersOf(item).flatMap(({ name, property }) =>
            partsOf([property, name], { field: property.title || name }),
          ),
          // Not its headers, where a key may have been typed.
          ...partsOf(["url" in item && item.url, item.requires, item.approval, item.doneMessage]),
        ],
      }),
    ),
    ...draft.routes.map((route, index) =>
      entry({
        name: itemName(route, t),
        where: kinds.route,
        href: hrefOf(`routes.${index}`),
        field: t.fields.name,
        parts: partsOf([route.when, route.examples], { field: t.workflow.form.when }),
      }),
    ),
    ...draft.variables.map((one, index) =>
      row(kinds.variable, "variables", t.variables.row({ place: index + 1 }), one.name, one.default),
    ),
    ...draft.handoff.reasons.map((one, index) =>
      row(kinds.reason, "handoff", t.limits.handoff.row({ number: index + 1 }), one.name, one.when, one.message),
    ),
    ...(draft.limits.rules ?? []).map((one, index) =>
      row(kinds.rule, "limits", t.limits.rules.row({ number: index + 1 }), one.name, one.rule, one.message),
    ),
  ];
}

type Stored = { documents?: DocumentView[]; sources?: SourceView[]; cases?: TestCase[] };

/** What an agent keeps outside its draft. */
export function storedItems(agentId: string, { documents = [], sources = [], cases = [] }: Stored, t: Messages) {
  const { kinds } = t.palette;
  return [
    ...sources.map(({ url }) => {
      const name = shortAddress(url);
      return entry({ name, also: url, where: kinds.site, href: knowledgeHref(agentId), field: name });
    }),
    ...cases.map(({ id, name, customer, expectations }) =>
      entry({
        name,
        where: kinds.case,
        href: testsPath(agentId, { case: id }),
        field: t.testingEditor.name,
        parts: partsOf([customer, expectations]),
      }),
    ),
    ...documents.map(({ id, title, fileName, url }) =>
      entry({
        name: title,
        also: fileName ?? url,
        where: kinds.document,
        href: knowledgeHref(agentId, id),
        field: title,
      }),
    ),
  ];
}
