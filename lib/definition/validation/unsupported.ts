import { problem } from "../problem";
import { walkSteps } from "../procedures/walk-steps";
import type { Action } from "../schema/action";
import type { Definition } from "../schema/definition";
import type { Problems } from "./checks";

const notYet = (path: string, en: string, es: string) =>
  problem(
    path,
    `This version of Cauce does not support ${en} yet. Remove this to publish.`,
    `Esta versión de Cauce todavía no admite ${es}. Quita esto para publicar.`,
  );

function* fileFields(action: Action | undefined, path: string): Problems {
  for (const [index, { type }] of (action?.type === "form" ? action.fields : []).entries()) {
    if (type === "file") yield notYet(`${path}.action.fields.${index}.type`, "file fields", "campos de archivo");
  }
}

/** Whatever is published is enforced, so what the runtime cannot run yet saves in a draft but does not publish. */
export function* unsupported({ procedures, instructions }: Definition): Problems {
  for (const [index, { action }] of instructions.entries()) yield* fileFields(action, `instructions.${index}`);
  for (const [index, procedure] of procedures.entries()) {
    if (procedure.type === "free" || procedure.deletedAt) continue;
    for (const { step, path } of walkSteps(procedure.steps, `procedures.${index}.steps`)) {
      if (step.type === "card") yield* fileFields(step.action, path);
    }
  }
}
