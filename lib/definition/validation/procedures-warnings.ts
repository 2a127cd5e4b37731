import { problem } from "@/lib/definition/problem";
import { isSubProcedure } from "@/lib/definition/procedures/catalog";
import { namedBy } from "@/lib/definition/procedures/links";
import { answerVariables, rootsOf } from "@/lib/definition/procedures/variables";
import { listsIn, walkSteps } from "@/lib/definition/procedures/walk-steps";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Procedure, Step } from "@/lib/definition/schema/procedure";
import { expressionsIn } from "@/lib/definition/template/render";
import type { Problems } from "./checks";

/** Whether the step after this one can never be next. */
function stops(step: Step): boolean {
  if (step.type === "branch") return listsIn(step).every(([, steps]) => steps.some(stops));
  return step.type === "end" || step.type === "handoff" || step.type === "retry";
}

function* unreachable(steps: Step[], path: string): Problems {
  const next = steps.findIndex(stops) + 1;
  if (next > 0 && next < steps.length) {
    yield problem(
      `${path}.${next}`,
      "This step never runs, because the procedure always stops or goes back before it. Move it up or remove it.",
      "Este paso nunca se ejecuta, porque el procedimiento siempre termina o vuelve atrás antes. Súbelo o quítalo.",
    );
  }
  for (const [index, step] of steps.entries()) {
    for (const [key, nested] of listsIn(step)) yield* unreachable(nested, `${path}.${index}.${key}`);
  }
}

function* deletedTargets(procedure: Procedure, at: string, deleted: Procedure[]): Problems {
  if (procedure.type === "free") {
    const named = namedBy(procedure);
    for (const { name } of deleted.filter(({ id }) => named.includes(id))) {
      yield problem(
        `${at}.body`,
        `"${name}" was deleted, so the agent is told that it no longer exists. Restore it or remove the mention.`,
        `«${name}» se eliminó, así que al agente se le dirá que ya no existe. Restáuralo o quita la mención.`,
      );
    }
    return;
  }
  for (const { step, path } of walkSteps(procedure.steps, `${at}.steps`)) {
    const callee = step.type === "call" && deleted.find(({ id }) => id === step.procedure);
    if (!callee) continue;
    yield problem(
      `${path}.procedure`,
      `"${callee.name}" was deleted, so this step hands off to the team. Restore it or choose another.`,
      `«${callee.name}» se eliminó, así que este paso deriva al equipo. Restáuralo o elige otro.`,
    );
  }
}

function* boundAnswers(definition: Definition): Problems {
  const answers = answerVariables(definition);
  for (const [index, { bind = {} }] of definition.tools.entries()) {
    for (const [name, template] of Object.entries(bind)) {
      const answer = expressionsIn(template)
        .flatMap(rootsOf)
        .find((root) => answers.includes(root));
      if (!answer) continue;
      yield problem(
        `tools.${index}.bind.${name}`,
        `"${answer}" only ever holds what the customer said, which cannot be trusted, so the tool will not run. Use a tool's result, or pass it from the step.`,
        `«${answer}» solo guarda lo que dijo el cliente, que no es de confianza, así que la herramienta no se ejecutará. Usa el resultado de una herramienta o pásalo desde el paso.`,
      );
    }
  }
}

export function* procedureWarnings(definition: Definition): Problems {
  const { procedures } = definition;
  const deleted = procedures.filter(({ deletedAt }) => deletedAt);
  const named = new Set(
    procedures.flatMap((item) => (item.deletedAt ? [] : namedBy(item).filter((id) => id !== item.id))),
  );
  for (const [index, procedure] of procedures.entries()) {
    if (procedure.deletedAt) continue;
    const at = `procedures.${index}`;
    if (isSubProcedure(procedure) && !named.has(procedure.id)) {
      yield problem(
        `${at}.trigger`,
        "Nothing starts this procedure. Write when it applies, or use it from another procedure.",
        "Nada inicia este procedimiento. Escribe cuándo se usa o úsalo desde otro procedimiento.",
      );
    }
    if (deleted.length > 0) yield* deletedTargets(procedure, at, deleted);
    if (procedure.type === "structured") yield* unreachable(procedure.steps, `${at}.steps`);
  }
  yield* boundAnswers(definition);
}
