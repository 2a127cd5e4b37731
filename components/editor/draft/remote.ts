import { api } from "@/components/api/api";
import type { Definition } from "@/lib/definition/schema/definition";
import { isEqual, isObject, type Target, valueAt, withValue } from "./edit";

export type AgentView = {
  id: string;
  draft: Definition;
  revision: number;
  publishedVersion: number | null;
  hasUnpublishedChanges: boolean;
};

export type Remote = {
  load(): Promise<AgentView>;
  save(over: AgentView, target: Target, value: unknown): Promise<AgentView>;
};

/** The merge patch that turns one value into the other. */
function patchBetween(from: unknown, to: unknown): unknown {
  if (!isObject(from) || !isObject(to)) return to ?? null;
  const changed = Object.keys({ ...from, ...to }).filter((key) => !isEqual(from[key], to[key]));
  return Object.fromEntries(changed.map((key) => [key, patchBetween(from[key], to[key])]));
}

export function remoteOf(agentId: string, client: typeof api = api): Remote {
  const agent = `/agents/${encodeURIComponent(agentId)}`;
  return {
    load: () => client.get(agent),
    save({ draft, revision }, target, value) {
      const options = { headers: { "if-match": String(revision) } };
      const next = withValue(draft, target, value);
      if (target.kind === "order" && target.list === "instructions") {
        return client.put(`${agent}/instructions/order`, { ids: valueAt(next, target) }, options);
      }
      if (target.kind !== "item") return client.patch(agent, patchBetween(draft, next), options);
      const saved = valueAt(draft, target);
      if (saved === undefined) return client.post(`${agent}/${target.list}`, value, options);
      const item = `${agent}/${target.list}/${target.id}`;
      return value === undefined
        ? client.delete(item, options)
        : client.patch(item, patchBetween(saved, value), options);
    },
  };
}
