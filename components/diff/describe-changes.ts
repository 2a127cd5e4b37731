import { diff } from "@/lib/definition/diff";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Instruction } from "@/lib/definition/schema/instruction";
import { comparePages, pagesOf, sourceIdsIn } from "@/lib/definition/source-pages";
import type { RevisionSummary } from "@/lib/knowledge/views";
import type { Messages } from "@/lib/language/dashboard";
import { compareLines, type Difference, movedIn } from "./compare-lines";
import { choice, group, type Line, linesOf, list, text } from "./outline";
import { outlineCard } from "./outline-card";
import { outlineProcedure } from "./outline-procedure";
import { outlineSettings } from "./outline-settings";
import { outlineTool } from "./outline-tool";
import { followRenames } from "./renamed-tools";
import { type Named, type Wording, wordingFor } from "./wording";

const NAMED_PAGES = 10;

function outlineInstruction(instruction: Instruction, w: Wording): Line[] {
  const t = w.instructions;
  const tools = instruction.tools.map((id) => ({ key: id, label: "", text: w.nameOf("tool", id) }));
  return linesOf(
    w.flag(t.active, instruction.enabled, true),
    choice(t.when, t.triggers[instruction.trigger].label),
    text(t.condition, instruction.condition),
    list(t.examples, instruction.examples),
    text(t.content, instruction.content),
    group(t.tools.title, tools),
    instruction.action && group(t.card.title, outlineCard(instruction.action, w)),
  );
}

function outlineDocument({ revisionId }: Definition["documents"][number], w: Wording) {
  const revision = w.revision(revisionId);
  const content =
    revision &&
    w.t.content({ characters: w.format.number(revision.characters), date: w.format.dateTime(revision.createdAt) });
  return {
    text: revision?.title ?? w.t.untitledDocument,
    lines: linesOf(content !== undefined && choice(w.field("content"), content)),
  };
}

/** Only the items in `keys`: the others can weigh megabytes. */
function outlineItems(definition: Definition, keys: Set<string>, w: Wording, oldIds?: Map<string, string>): Line[] {
  const items = <Item extends { id: string }>(name: string, all: Item[], outline: (item: Item) => Partial<Line>) =>
    all
      .filter(({ id }) => keys.has(`${name}.${id}`))
      .map((item) => ({ key: `${name}.${item.id}`, label: w.field(name), ...outline(item) }));
  const procedures = definition.procedures.filter(({ deletedAt }) => !deletedAt);
  const name = w.nameOfItem;
  return [
    ...items("instructions", definition.instructions, (item) => ({
      text: name(item),
      lines: outlineInstruction(item, w),
    })),
    ...items("procedures", procedures, (item) => ({ text: name(item), lines: outlineProcedure(item, w) })),
    ...items("documents", definition.documents, (item) => outlineDocument(item, w)),
    ...items("tools", definition.tools, (item) => ({
      text: name(item),
      lines: [choice(w.tools.id, oldIds?.get(item.id) ?? item.id, true), ...outlineTool(item, w)],
    })),
  ];
}

/** One entry for all of a site's pages, which names the first few of each kind. */
function siteChanges(sourceId: string, before: Definition, after: Definition, w: Wording): Difference {
  const [old, current] = [pagesOf(before.documents, sourceId), pagesOf(after.documents, sourceId)];
  const pages = comparePages(old, current);
  const inner = (["changed", "removed", "added"] as const).flatMap((status) => {
    const titles = pages[status].slice(0, NAMED_PAGES).map((page) => outlineDocument(page, w).text);
    const more = pages[status].length - titles.length;
    return [...titles, ...(more > 0 ? [w.t.morePages({ count: more })] : [])].map((text) => ({
      status,
      line: { label: "", text },
      inner: [],
    }));
  });
  const url = w.revision([...current, ...old][0]?.revisionId ?? "")?.url;
  return {
    status: old.length === 0 ? "added" : current.length === 0 ? "removed" : "changed",
    line: { key: `sources.${sourceId}`, label: w.t.site, text: url && new URL(url).host },
    inner,
  };
}

function newPriority(before: Definition, after: Definition, w: Wording): Difference {
  const [old, current] = [before, after].map(({ instructions }) => instructions.map(({ id }) => id)) as [
    string[],
    string[],
  ];
  const moved = movedIn(
    old.filter((id) => current.includes(id)),
    current.filter((id) => old.includes(id)),
  );
  const inner = after.instructions.flatMap((item, index): Difference[] => {
    const line = { label: "", text: w.nameOfItem(item) };
    return moved.has(item.id)
      ? [{ status: "moved", line, places: [old.indexOf(item.id) + 1, index + 1], inner: [] }]
      : [];
  });
  return {
    status: "moved",
    line: { key: "priority", label: w.field("instructions"), text: w.t.priority },
    inner,
  };
}

/** What differs between two definitions, in the words of the editor: one entry for each item or group of settings. */
export function describeChanges(
  original: Definition,
  after: Definition,
  messages: Messages,
  revisions: RevisionSummary[] = [],
  agents: Named[] = [],
): Difference[] {
  const { before, oldIds } = followRenames(original, after);
  const keys = new Set([
    ...diff(before, after).map(({ key }) => key),
    ...[...oldIds.keys()].map((id) => `tools.${id}`),
  ]);
  const w = wordingFor([before, after], revisions, messages, agents);
  const [old, current] = [outlineItems(before, keys, w, oldIds), outlineItems(after, keys, w)];
  const items = [...new Set([...current, ...old].map(({ key }) => key))].flatMap((key): Difference[] => {
    const [was, is] = [old, current].map((lines) => lines.filter((line) => line.key === key));
    const differences = compareLines(was, is);
    // A document's new content is a change even when nothing that describes it differs.
    const [line] = differences.length === 0 && key?.startsWith("documents.") ? (is ?? []) : [];
    return line ? [{ status: "changed", line, inner: [] }] : differences;
  });
  const order = ["instructions", "procedures", "documents", "tools"].map(w.field);
  return [
    ...compareLines(outlineSettings(before, w), outlineSettings(after, w)),
    ...(keys.has("instructions") ? [newPriority(before, after, w)] : []),
    ...items.sort((a, b) => order.indexOf(a.line.label) - order.indexOf(b.line.label)),
    ...sourceIdsIn([...after.documents, ...before.documents])
      .filter((id) => keys.has(`sources.${id}`))
      .map((id) => siteChanges(id, before, after, w)),
  ];
}
