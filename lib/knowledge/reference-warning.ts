import { referencesIn } from "@/lib/definition/procedures/references";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Localized } from "@/lib/language/languages";

/** What deleting a document breaks, if anything. The editor says it beforehand, and REST and MCP in their answer. */
export function referenceWarning({ procedures }: Definition, documentId: string): Localized | undefined {
  const refers = (body: string) => referencesIn(body).some(({ kind, id }) => kind === "kb" && id === documentId);
  const names = procedures
    .filter((procedure) => procedure.type === "free" && !procedure.deletedAt && refers(procedure.body))
    .map(({ name, id }) => name || id);
  if (names.length === 0) return undefined;
  return {
    en: `Procedures that refer to this document: "${names.join('", "')}". Without it, you cannot publish until you change them.`,
    es: `Procedimientos que mencionan este documento: «${names.join("», «")}». Sin él, no podrás publicar hasta que los cambies.`,
  };
}
