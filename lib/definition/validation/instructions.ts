import { problem } from "@/lib/definition/problem";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Instruction } from "@/lib/definition/schema/instruction";
import { cardProblems } from "./cards";
import { type Problems, required } from "./checks";
import { argumentsOf, callNames, duringProcedures, type Names, withLocal } from "./names";
import { templateProblems } from "./templates";

export function* instructionProblems(item: Instruction, path: string, definition: Definition, names: Names): Problems {
  yield* required(item.name, `${path}.name`, "Give the instruction a name.", "Ponle un nombre a la instrucción.");
  // A card is reason enough for an instruction to exist.
  if (!item.action) {
    yield* required(
      item.content,
      `${path}.content`,
      "Write what the agent should do.",
      "Escribe qué debe hacer el agente.",
    );
  }
  yield* templateProblems(item.content, `${path}.content`, names);
  if (item.trigger === "INTENT") {
    yield* required(
      item.condition,
      `${path}.condition`,
      'Say when it applies, such as "The customer wants to book".',
      "Indica cuándo se aplica, por ejemplo «El cliente quiere agendar».",
    );
    yield* templateProblems(item.condition, `${path}.condition`, names);
  }

  for (const [index, id] of item.tools.entries()) {
    if (names.tools.includes(id)) continue;
    yield problem(
      `${path}.tools.${index}`,
      `The tool "${id}" does not exist. Remove it from the instruction, or create it.`,
      `La herramienta «${id}» no existe. Quítala de la instrucción o créala.`,
    );
  }

  if (!item.action) return;
  if (item.tools.length === 0) {
    yield problem(
      `${path}.tools`,
      "A card appears before a tool runs. Choose at least one tool, or remove the card.",
      "Una tarjeta aparece antes de usar una herramienta. Elige al menos una herramienta o quita la tarjeta.",
    );
  }
  const args = definition.tools.filter(({ id }) => item.tools.includes(id)).flatMap(argumentsOf);
  const onCard = withLocal(duringProcedures(names, definition), callNames(definition, item.tools));
  yield* cardProblems(item.action, `${path}.action`, onCard, args);
}
