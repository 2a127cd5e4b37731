import type { AgentView } from "@/lib/agents/agent-view";
import { type Change, diff } from "@/lib/definition/diff";
import { itemLists } from "@/lib/definition/edits/items";
import { isFields } from "@/lib/definition/fields";
import type { Definition } from "@/lib/definition/schema/definition";
import { problemsOf } from "@/lib/publishing/list-problems";
import { clip } from "./fit";
import type { Caller } from "./operation";

const MAX_PROBLEMS = 20;

/** An assistant knows items by their ids, not by their places. */
function byId(draft: Definition, path: string): string {
  const [group, index, ...rest] = path.split(".");
  const list = itemLists.find((name) => name === group);
  const item = list && draft[list][Number(index)];
  return item ? [list, item.id, ...rest].join(".") : path;
}

export async function standingOf({ admin, language }: Caller, agent: AgentView) {
  const { data, warnings } = await problemsOf(admin, agent, language);
  const worded = (problems: typeof data) =>
    clip(
      problems.map(({ path, message }) => `${byId(agent.draft, path)}: ${message}`),
      1000,
      MAX_PROBLEMS,
    );
  return { blocksPublishing: worded(data), warnings: worded(warnings) };
}

const isLive = (value: unknown) => value !== undefined && !(isFields(value) && value.deletedAt);
const namesIn = (list: unknown) => (Array.isArray(list) ? list.map((item) => (isFields(item) ? item.name : item)) : []);

/** A list that is given replaces the old one, so what fell out of it is named. */
function droppedFrom(before: unknown, after: unknown): unknown[] {
  if (isFields(before) && isFields(after)) return droppedFrom(before.topics, after.topics);
  const kept = namesIn(after);
  return namesIn(before).filter((name) => !kept.includes(name));
}

function describe({ key, before, after }: Change): string {
  if (key === "instructions") return "instructions: reordered";
  if (after === undefined || isLive(before) !== isLive(after)) return `${key}: ${isLive(after) ? "added" : "removed"}`;
  const dropped = droppedFrom(before, after);
  if (dropped.length > 0) return `${key}: changed, dropping ${dropped.join(", ")}`;
  if (!isFields(before) || !isFields(after)) return `${key}: changed`;
  const differs = (field: string) => JSON.stringify(before[field]) !== JSON.stringify(after[field]);
  return `${key}: changed ${Object.keys({ ...before, ...after })
    .filter(differs)
    .join(", ")}`;
}

export const changesBetween = (before: Definition, after: Definition): string[] => diff(before, after).map(describe);

/** What every edit answers. */
export async function reportEdit(caller: Caller, before: Definition, after: AgentView) {
  const { id: agentId, revision, publishedVersion, draft } = after;
  const changed = changesBetween(before, draft);
  return { agentId, revision, publishedVersion, changed, ...(await standingOf(caller, after)) };
}
