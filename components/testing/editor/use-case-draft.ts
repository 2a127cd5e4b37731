import { useEffect, useState } from "react";
import { api } from "@/components/api/api";
import { ApiError } from "@/components/api/api-error";
import { useDraft } from "@/components/editor/use-draft";
import { type CaseContent, contentOf, type TestCase } from "@/lib/definition/test-case";
import { NEW_CASE } from "../place";
import { useTestsAction } from "../queries";

type Edit = { content: CaseContent; revision?: number };

/** Unsaved edits outlive the editor, so an admin can look something up in another tab and come back. */
const unsaved = new Map<string, Edit>();

const warn = (event: BeforeUnloadEvent) => unsaved.size > 0 && event.preventDefault();

const blank: CaseContent = {
  name: "",
  critical: false,
  customer: { type: "scripted", turns: [{ type: "message", text: "" }] },
  mocks: [],
  expectations: [{ type: "text", text: "" }],
};

/** A case being edited. It is saved whole and on request, since half a case would fail for no reason. */
export function useCaseDraft(saved: TestCase | undefined) {
  const key = `${useDraft().agentId}/${saved?.id ?? NEW_CASE}`;
  const [edit, setEdit] = useState(unsaved.get(key));
  const { content, revision }: Edit = edit ?? { content: saved ? contentOf(saved) : blank, revision: saved?.revision };
  useEffect(() => addEventListener("beforeunload", warn), []);

  const save = useTestsAction((base, { overwrite }: { overwrite?: boolean }) => {
    if (!saved) return api.post<TestCase>(`${base}/cases`, content);
    const headers = { "if-match": overwrite ? "*" : `${revision}` };
    return api.put<TestCase>(`${base}/cases/${saved.id}`, content, { headers });
  });

  return {
    content,
    isDirty: edit !== undefined,
    isSaving: save.isPending,
    error: save.error,
    isConflict: saved !== undefined && save.error instanceof ApiError && save.error.status === 409,
    change(part: Partial<CaseContent>) {
      const next = { content: { ...content, ...part }, revision };
      unsaved.set(key, next);
      setEdit(next);
    },
    discard: () => unsaved.delete(key),
    save(then: (stored: TestCase) => void, options: { overwrite?: boolean } = {}) {
      save.mutate(options, {
        onSuccess(stored) {
          unsaved.delete(key);
          if (saved) setEdit(undefined);
          then(stored);
        },
      });
    },
  };
}
