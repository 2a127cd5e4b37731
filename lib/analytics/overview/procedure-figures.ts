import { loadVersion } from "@/lib/agents/load-version";
import { ranked, sumOf } from "@/lib/analytics/add-up";
import { walkSteps } from "@/lib/definition/procedures/walk-steps";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Step } from "@/lib/definition/schema/procedure";
import type { OverviewCounts } from "./counts";
import type { Overview } from "./views";

type Place = Overview["procedures"][number]["abandonedAt"][number];

/** What an admin would know a step by, among those that wait for the customer. */
function textOf(step: Step, { tools, procedures }: Definition): string {
  if (step.type === "ask") return step.question;
  if (step.type === "card") return step.action.message;
  if (step.type === "tool") return tools.find(({ id }) => id === step.tool)?.label || step.tool;
  return step.type === "call" ? (procedures.find(({ id }) => id === step.procedure)?.name ?? "") : "";
}

/** A step that has the same number and words in several versions is one place. */
async function placesOf(agentId: string, abandoned: OverviewCounts["runs"]): Promise<Place[]> {
  const places: Place[] = [];
  for (const run of ranked(abandoned, ({ version, abandonedAt }) => `${version} ${abandonedAt}`)) {
    const definition = await loadVersion(agentId, run.version);
    const procedure = definition.procedures.find(({ id }) => id === run.id);
    const steps = procedure?.type === "structured" ? [...walkSteps(procedure.steps)] : [];
    const at = steps.find((step) => step.path === run.abandonedAt);
    if (at) places.push({ number: steps.indexOf(at) + 1, text: textOf(at.step, definition), count: run.count });
  }
  return ranked(places, ({ number, text }) => `${number} ${text}`).sort(
    (a, b) => b.count - a.count || a.number - b.number,
  );
}

export function procedureFigures(agentId: string, { runs }: OverviewCounts): Promise<Overview["procedures"]> {
  // A procedure goes by its name in the newest version that ran it.
  const procedures = ranked(
    runs.toSorted((a, b) => a.version - b.version),
    ({ id }) => id,
  );
  return Promise.all(
    procedures.map(async ({ id, name, count }) => {
      const own = runs.filter((run) => run.id === id);
      const abandoned = own.filter(({ abandonedAt }) => abandonedAt !== null);
      return {
        id,
        name,
        entered: count,
        done: sumOf(own, "done"),
        failed: sumOf(own, "failed"),
        handedOff: sumOf(own, "handedOff"),
        abandoned: sumOf(abandoned, "count"),
        abandonedAt: await placesOf(agentId, abandoned),
      };
    }),
  );
}
