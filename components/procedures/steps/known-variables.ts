import { isUnder } from "@/components/editor/draft/locate";
import { calledBy, linkProcedures, stepsOf } from "@/lib/definition/procedures/links";
import { walkSteps } from "@/lib/definition/procedures/walk-steps";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Procedure, Step } from "@/lib/definition/schema/procedure";

/** Whether a step can have run by the time another is reached: not from another case of the same decision. */
function canPrecede(earlier: string, path: string): boolean {
  const lists = [...earlier.matchAll(/\.(?:cases\.\d+\.steps|otherwise)(?=\.)/g)];
  return lists.every(({ 0: list, index }) => {
    const branch = earlier.slice(0, index);
    return !isUnder(path, branch) || isUnder(path, branch + list);
  });
}

/** The steps that can run before the one at `path`: its procedure's, those that they call, and its callers'. */
export function stepsBefore({ procedures }: Definition, procedure: Procedure, path: string): Step[] {
  const live = procedures.filter(({ deletedAt }) => !deletedAt);
  const placesIn = (item: Procedure) => (item.type === "structured" ? [...walkSteps(item.steps)] : []);
  const visited = new Set<Procedure>();

  function before(item: Procedure, at: string): Step[] {
    visited.add(item);
    const inCallers = live.flatMap((caller) => {
      const call = placesIn(caller).findLast(({ step }) => step.type === "call" && step.procedure === item.id);
      return call && !visited.has(caller) ? before(caller, call.path) : [];
    });
    const places = placesIn(item);
    const earlier = places.slice(
      0,
      places.findIndex((place) => place.path === at),
    );
    return [...inCallers, ...earlier.filter((place) => canPrecede(place.path, at)).map(({ step }) => step)];
  }

  const steps = before(procedure, path);
  const called = linkProcedures(live, calledBy).below(
    steps.flatMap((step) => (step.type === "call" ? [step.procedure] : [])),
  );
  return [...live.filter(({ id }) => id !== procedure.id && called.includes(id)).flatMap(stepsOf), ...steps];
}

export const yesNoChoices = (yes: string, no: string) => [
  { value: "true", label: yes },
  { value: "false", label: no },
];
