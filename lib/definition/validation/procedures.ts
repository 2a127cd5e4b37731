import { problem } from "@/lib/definition/problem";
import { calledBy, linkProcedures, namedBy, stepsOf } from "@/lib/definition/procedures/links";
import { type ReferenceKind, referencesIn } from "@/lib/definition/procedures/references";
import { writtenVariables } from "@/lib/definition/procedures/variables";
import { walkSteps, writtenBy } from "@/lib/definition/procedures/walk-steps";
import type { Definition } from "@/lib/definition/schema/definition";
import { texts } from "@/lib/language/texts";
import { type Problems, required } from "./checks";
import type { Names } from "./names";
import { stepProblems } from "./procedures-steps";
import { templateProblems } from "./templates";

function* bodyProblems(body: string, path: string, definition: Definition, names: Names): Problems {
  yield* required(body, path, texts.definition.instructions.content);
  yield* templateProblems(body, path, names);
  const lists: Record<ReferenceKind, { id: string }[]> = {
    tool: definition.tools,
    kb: definition.documents,
    procedure: definition.procedures,
  };
  const distinct = new Map(referencesIn(body).map((found) => [`${found.kind} ${found.id}`, found]));
  for (const { kind, id } of distinct.values()) {
    if (lists[kind].some((item) => item.id === id)) continue;
    yield problem(
      path,
      texts.definition.procedures.brokenReference({ thing: texts.definition.referenceNouns[kind], id }),
    );
  }
}

export function* procedureProblems(definition: Definition, shared: Names): Problems {
  const { procedures } = definition;
  const calls = linkProcedures(procedures, calledBy);
  const mentions = linkProcedures(procedures, namedBy);
  const writes = new Map(procedures.map((procedure) => [procedure.id, writtenVariables([procedure])]));
  const writtenIn = (ids: string[]) => [...new Set(ids.flatMap((id) => writes.get(id) ?? []))];
  // An `each` gives its variable a value without any step to go back to.
  const retriableIn = (ids: string[]) =>
    procedures
      .filter(({ id, deletedAt }) => !deletedAt && ids.includes(id))
      .flatMap(stepsOf)
      .flatMap((step) => (step.type === "each" ? [] : writtenBy(step)));
  const recoveries = procedures.flatMap(stepsOf).flatMap((step) => (step.type === "tool" && step.onError) || []);
  const calledOnError = calls.below(
    [...walkSteps(recoveries)].flatMap(({ step }) => (step.type === "call" ? [step.procedure] : [])),
  );

  for (const [index, procedure] of procedures.entries()) {
    if (procedure.deletedAt) continue;
    const { id } = procedure;
    const at = `procedures.${index}`;
    const names = { ...shared, written: [...shared.written, ...writtenIn(mentions.family(id))], inProcedure: true };
    yield* required(procedure.name, `${at}.name`, texts.definition.procedures.name);
    yield* templateProblems(procedure.trigger, `${at}.trigger`, shared);
    if (procedure.type === "free") {
      yield* bodyProblems(procedure.body, `${at}.body`, definition, names);
      continue;
    }
    if (procedure.steps.length === 0) yield problem(`${at}.steps`, texts.definition.procedures.noSteps);
    const afterError = { ...names, written: [...names.written, "error"] };
    const context = {
      definition,
      retriable: retriableIn(calls.family(id)),
      leadsBack: (callee: string) => calls.below([callee]).includes(id),
    };
    for (const { step, path } of walkSteps(procedure.steps, `${at}.steps`)) {
      const hasError = path.includes(".onError.") || calledOnError.includes(id);
      yield* stepProblems(step, path, { ...context, names: hasError ? afterError : names });
    }
  }
}
