import type { KnownVariable } from "@/components/editor/template/step-scope";
import { useSharedVariables } from "@/components/editor/template/variable-items";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { useDocuments } from "@/components/knowledge/use-documents";
import { toolName } from "@/components/tools/use-tool";
import { linkProcedures, namedBy, stepsOf } from "@/lib/definition/procedures/links";
import type { ReferenceKind } from "@/lib/definition/procedures/references";
import { writtenVariables } from "@/lib/definition/procedures/variables";
import type { FreeProcedure } from "@/lib/definition/schema/procedure";
import { ownDocuments } from "@/lib/definition/source-pages";
import { type Names, namesOf } from "@/lib/definition/validation/names";
import type { Messages } from "@/lib/language/dashboard";
import { useKnown } from "../steps/use-known";

export type Target = { kind: ReferenceKind; id: string; name: string; isDeleted?: boolean };

/** All that a body can mention. It is plain data, so the editor can tell when it has changed. */
export type Vocabulary = {
  targets: Target[];
  variables: Pick<KnownVariable, "name" | "label">[];
  names: Names;
  words: Pick<Messages["proceduresFree"], "kinds" | "missing" | "deleted">;
};

/** `own` are the variables of the structured procedures that it names. */
export function useVocabulary(procedure: FreeProcedure): { vocabulary: Vocabulary; own: Vocabulary["variables"] } {
  const { kinds, missing, deleted } = useMessages("proceduresFree");
  const { draft } = useDraft();
  const titles = new Map(useDocuments().data?.map(({ id, title }) => [id, title]));
  const structured = draft.procedures.filter(({ type }) => type === "structured");
  const family = structured.length > 0 ? linkProcedures(draft.procedures, namedBy).family(procedure.id) : [];
  const related = structured.filter(({ id, deletedAt }) => !deletedAt && family.includes(id));
  const own = useKnown(related.flatMap(stepsOf)).variables.map(({ name }) => ({ name }));
  const names = namesOf(draft);
  const targets: Target[] = [
    ...draft.tools.map((tool) => ({ kind: "tool" as const, id: tool.id, name: toolName(tool) })),
    ...ownDocuments(draft.documents).map(({ id }) => ({ kind: "kb" as const, id, name: titles.get(id) ?? "…" })),
    ...draft.procedures.map(({ id, name, deletedAt }) => ({
      kind: "procedure" as const,
      id,
      name: name || "…",
      isDeleted: Boolean(deletedAt),
    })),
  ];
  const vocabulary = {
    targets,
    variables: [
      ...own,
      ...Object.values(useSharedVariables())
        .flat()
        .map(({ name, label }) => ({ name, label })),
    ],
    names: { ...names, written: [...names.written, ...writtenVariables(related)] },
    words: { kinds, missing, deleted },
  };
  return { vocabulary, own };
}
