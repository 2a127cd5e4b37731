import { problem } from "../problem";
import type { Definition } from "../schema/definition";
import type { Problems } from "./checks";

const notYet = (path: string, en: string, es: string) =>
  problem(
    path,
    `This version of Cauce does not support ${en} yet. Remove this to publish.`,
    `Esta versión de Cauce todavía no admite ${es}. Quita esto para publicar.`,
  );

/** Whatever is published is enforced, so what the runtime cannot run yet saves in a draft but does not publish. */
export function* unsupported({ procedures, documents, limits, instructions }: Definition): Problems {
  for (const [index, { deletedAt }] of procedures.entries()) {
    if (!deletedAt) yield notYet(`procedures.${index}`, "procedures", "procedimientos");
  }

  if (documents.length > 0) yield notYet("documents", "documents", "documentos");

  const { prices, focus, forbiddenTopics, rules } = limits;
  if (prices?.enabled || focus?.enabled || forbiddenTopics?.topics.length || rules?.length) {
    yield notYet("limits", "limits", "límites");
  }

  for (const [index, { action }] of instructions.entries()) {
    for (const [number, { type }] of (action?.type === "form" ? action.fields : []).entries()) {
      if (type === "file")
        yield notYet(`instructions.${index}.action.fields.${number}.type`, "file fields", "campos de archivo");
    }
  }
}
