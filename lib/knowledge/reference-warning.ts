import { referencesIn } from "@/lib/definition/procedures/references";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Localized } from "@/lib/language/languages";
import { localize, texts, textsIn } from "@/lib/language/texts";

/** What deleting a document breaks, if anything. The editor says it beforehand, and REST and MCP in their answer. */
export function referenceWarning({ procedures }: Definition, documentId: string): Localized | undefined {
  const refers = (body: string) => referencesIn(body).some(({ kind, id }) => kind === "kb" && id === documentId);
  const names = procedures
    .filter((procedure) => procedure.type === "free" && !procedure.deletedAt && refers(procedure.body))
    .map(({ name, id }) => name || id);
  if (names.length === 0) return undefined;
  const quoted = localize((language) => names.map((text) => textsIn(language).platform.quoted({ text })).join(", "));
  return texts.knowledge.referencedBy({ names: quoted });
}
