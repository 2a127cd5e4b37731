import { declares, takesAnyArgument } from "@/lib/definition/model-arguments";
import { problem } from "@/lib/definition/problem";
import { templatesIn } from "@/lib/definition/procedures/variables";
import type { Action } from "@/lib/definition/schema/action";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Step, StepOf } from "@/lib/definition/schema/procedure";
import { cardProblems, optionsProblems } from "./cards";
import { type Problems, required } from "./checks";
import { type Names, variableNameProblems } from "./names";
import { branchProblems } from "./procedures-branch";
import { templateProblems } from "./templates";

type StepContext = {
  definition: Definition;
  names: Names;
  /** What the steps that can be in the same run write. */
  retriable: string[];
  leadsBack: (callee: string) => boolean;
};

/** Steps keep `error` for what a failed tool said. */
function* nameProblems(name: string, path: string): Problems {
  yield* variableNameProblems(name, path, ["error"]);
}

function* textProblems(text: string, path: string, names: Names, en: string, es: string): Problems {
  yield* required(text, path, en, es);
  yield* templateProblems(text, path, names);
}

function* valueProblems(value: unknown, path: string, names: Names): Problems {
  for (const template of templatesIn(value)) yield* templateProblems(template, path, names);
}

function* cardStepProblems(action: Action, path: string, names: Names): Problems {
  yield* cardProblems(action, path, names, []);
  if (action.type === "select" && action.name === "error") yield* nameProblems(action.name, `${path}.name`);
  for (const [index, { name }] of (action.type === "form" ? action.fields : []).entries()) {
    if (name === "error") yield* nameProblems(name, `${path}.fields.${index}.name`);
  }
}

function* toolStepProblems(step: StepOf<"tool">, path: string, { definition, names }: StepContext): Problems {
  const tool = definition.tools.find(({ id }) => id === step.tool);
  if (!step.tool) yield problem(`${path}.tool`, "Choose the tool to use.", "Elige la herramienta que se usará.");
  else if (!tool) {
    yield problem(
      `${path}.tool`,
      `The tool "${step.tool}" does not exist. Choose another, or create it.`,
      `La herramienta «${step.tool}» no existe. Elige otra o créala.`,
    );
  }
  for (const [name, value] of Object.entries(step.input ?? {})) {
    yield* valueProblems(value, `${path}.input.${name}`, names);
    if (!tool || takesAnyArgument(tool) || declares(definition, tool, name)) continue;
    yield problem(
      `${path}.input.${name}`,
      `"${tool.label || tool.id}" takes nothing called "${name}". Remove it, or add that parameter to the tool.`,
      `«${tool.label || tool.id}» no recibe ningún dato llamado «${name}». Quítalo o agrega ese parámetro a la herramienta.`,
    );
  }
  if (step.saveAs) yield* nameProblems(step.saveAs, `${path}.saveAs`);
}

function* callProblems(id: string, path: string, { definition, leadsBack }: StepContext): Problems {
  const callee = definition.procedures.find((procedure) => procedure.id === id);
  if (!id) yield problem(path, "Choose the procedure to run.", "Elige el procedimiento que se ejecutará.");
  else if (!callee) {
    yield problem(
      path,
      `The procedure "${id}" does not exist. Choose another.`,
      `El procedimiento «${id}» no existe. Elige otro.`,
    );
  } else if (callee.deletedAt) return;
  else if (callee.type === "free") {
    yield problem(
      path,
      `"${callee.name}" is a free procedure, and a step can only run a structured one. Choose another.`,
      `«${callee.name}» es un procedimiento libre y un paso solo puede ejecutar uno estructurado. Elige otro.`,
    );
  } else if (leadsBack(id)) {
    yield problem(
      path,
      `"${callee.name}" leads back to this procedure, so it would never finish. To repeat something, use a Retry step.`,
      `«${callee.name}» vuelve a este procedimiento, así que nunca terminaría. Para repetir algo, usa un paso Reintentar.`,
    );
  }
}

function* retryProblems(variable: string, path: string, retriable: string[]): Problems {
  if (!variable) yield problem(path, "Choose what to ask for again.", "Elige qué dato se vuelve a pedir.");
  else if (!retriable.includes(variable)) {
    yield problem(
      path,
      `No step gives "${variable}" a value, so there is nowhere to go back to. Choose one that a step asks for or saves.`,
      `Ningún paso le da un valor a «${variable}», así que no hay adónde volver. Elige un dato que algún paso pida o guarde.`,
    );
  }
}

/** The step alone: those nested in it are checked in their turn. */
export function* stepProblems(step: Step, path: string, context: StepContext): Problems {
  const { names } = context;
  switch (step.type) {
    case "say":
      return yield* textProblems(step.text, `${path}.text`, names, "Write the message.", "Escribe el mensaje.");
    case "tell":
      return yield* textProblems(
        step.instruction,
        `${path}.instruction`,
        names,
        "Write what the agent should get across.",
        "Escribe qué debe comunicar el agente.",
      );
    case "ask":
      yield* textProblems(step.question, `${path}.question`, names, "Write the question.", "Escribe la pregunta.");
      if (step.expect === "choice" || (step.options && !step.expect)) {
        yield* optionsProblems(step.options ?? [], `${path}.options`, names);
      }
      return yield* nameProblems(step.variable, `${path}.variable`);
    case "card":
      return yield* cardStepProblems(step.action, `${path}.action`, names);
    case "tool":
      return yield* toolStepProblems(step, path, context);
    case "set":
      yield* nameProblems(step.variable, `${path}.variable`);
      return yield* valueProblems(step.value, `${path}.value`, names);
    case "branch":
      return yield* branchProblems(step, path, names);
    case "call":
      return yield* callProblems(step.procedure, `${path}.procedure`, context);
    case "retry":
      return yield* retryProblems(step.variable, `${path}.variable`, context.retriable);
    case "handoff":
      yield* textProblems(
        step.reason,
        `${path}.reason`,
        names,
        "Tell the team why it is handed off.",
        "Explícale al equipo por qué se deriva.",
      );
      return yield* templateProblems(step.message, `${path}.message`, names);
    case "end":
      return;
  }
}
