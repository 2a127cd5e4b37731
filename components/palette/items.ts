import { itemName } from "@/components/editor/place-name";
import { problemHref } from "@/components/editor/publish/problem-list";
import { shortAddress } from "@/components/knowledge/sources/use-sources";
import { knowledgeHref } from "@/components/knowledge/use-send-document";
import { testsPath } from "@/components/testing/place";
import { walkSteps } from "@/lib/definition/procedures/walk-steps";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Procedure } from "@/lib/definition/schema/procedure";
import type { TestCase } from "@/lib/definition/test-case";
import type { SourceView } from "@/lib/knowledge/sources/views";
import type { DocumentView } from "@/lib/knowledge/views";
import type { Messages } from "@/lib/language/dashboard";
import { type Entry, entry, type Part } from "./search";

/** Names of kinds, which nobody wrote, and a step's inner steps, which are parts of their own. */
const NOT_TEXT = new Set(["type", "op", "onReject", "steps", "otherwise", "onError"]);

function textOf(value: unknown): string {
  if (typeof value === "string") return value;
  if (!value || typeof value !== "object") return "";
  return Object.entries(value)
    .flatMap(([key, inner]) => (!NOT_TEXT.has(key) && textOf(inner)) || [])
    .join(" · ");
}

function bodyOf(procedure: Procedure, href: string, t: Messages): Part[] {
  if (procedure.type === "free") return [{ text: procedure.body, field: t.proceduresFree.title }];
  return [...walkSteps(procedure.steps)].map(({ step, path }, index) => ({
    text: textOf(step),
    href: `${href}&step=${path}`,
    field: `${t.proceduresSteps.step({ number: index + 1 })}: ${t.proceduresSteps.kinds[step.type].name}`,
  }));
}

/** What the admin has written in the draft. */
export function draftItems(agentId: string, draft: Definition, t: Messages): Entry[] {
  const { kinds } = t.palette;
  const hrefOf = (path: string) => problemHref(agentId, draft, path);
  /** A row of a list that is edited in place, which its page calls by its number. */
  const row = (where: string, path: string, field: string, name: string, ...texts: unknown[]) =>
    entry({ name: name || field, where, href: hrefOf(path), field, parts: [{ text: textOf(texts) }] });

  return [
    ...draft.instructions.map((item, index) =>
      entry({
        name: itemName(item, t),
        where: kinds.instruction,
        href: hrefOf(`instructions.${index}`),
        field: t.instructions.name,
        parts: [
          { text: item.content, field: t.instructions.content },
          { text: textOf([item.condition, item.examples, item.action]) },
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
        parts: [{ text: textOf([item.trigger, item.examples]), field: t.procedures.trigger }, ...bodyOf(item, href, t)],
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
          // Not its headers, where a key may have been typed.
          { text: textOf(["url" in item && item.url, Object.keys(item.parameters.properties ?? {}), item.parameters]) },
        ],
      }),
    ),
    ...draft.routes.map((route, index) =>
      entry({
        name: itemName(route, t),
        where: kinds.route,
        href: hrefOf(`routes.${index}`),
        field: t.fields.name,
        parts: [{ text: textOf([route.when, route.examples]), field: t.workflow.form.when }],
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
        parts: [{ text: textOf([customer, expectations]) }],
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
