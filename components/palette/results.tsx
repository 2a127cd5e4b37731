import { useQuery } from "@tanstack/react-query";
import { useParams, useSearchParams } from "next/navigation";
import { useEffect, useMemo, useState } from "react";
import { useAllAgents } from "@/components/agents/use-all-agents";
import { api } from "@/components/api/api";
import { DraftContext, draftQuery, useDraft, useDraftStore } from "@/components/editor/use-draft";
import { useAllMessages } from "@/components/i18n/use-messages";
import { useSources } from "@/components/knowledge/sources/use-sources";
import { useDocuments } from "@/components/knowledge/use-documents";
import { knowledgeHref } from "@/components/knowledge/use-send-document";
import { useSignedIn } from "@/components/shell/use-me";
import { agentHref } from "@/components/simple/mode";
import { useCases } from "@/components/testing/queries";
import { Field, FieldError } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import type { Hit } from "@/lib/knowledge/views";
import type { Page } from "@/lib/protocol/conversation";
import { draftItems, storedItems } from "./items";
import { type Box, ResultList } from "./result-list";
import { type Entry, entry, excerptOf, type Result, search } from "./search";
import { agentPlaces, workspacePlaces } from "./settings";

const PAUSE_MS = 400;
const MIN_LETTERS = 3;

/** Searches the workspace and one agent: the one that is open, or else the last one edited, until another is picked. */
export function Results(box: Box) {
  const t = useAllMessages();
  const me = useSignedIn();
  const [picked, setPicked] = useState<string>();
  const inPath = useParams<{ agentId?: string }>().agentId;
  const onMap = useSearchParams().get("agent");
  const isAdmin = me.role !== "teammate";
  const list = useAllAgents(isAdmin);
  const agents = useMemo(() => list.data?.toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt)), [list.data]);
  const agentId = picked ?? inPath ?? (agents?.find(({ id }) => id === onMap) ?? agents?.[0])?.id;
  const store = useQuery({ ...draftQuery(agentId ?? ""), enabled: isAdmin && agentId !== undefined });

  const workspace = useMemo(
    () => [
      ...workspacePlaces(me, t),
      ...(agents ?? []).map(({ id, name }) =>
        entry({ name: name || t.editor.untitled, where: t.palette.kinds.agent, href: agentHref(id, me.simpleMode) }),
      ),
    ],
    [me, t, agents],
  );

  return (
    <>
      {store.data ? (
        <DraftContext key={agentId} value={store.data}>
          <AgentResults {...box} workspace={workspace} revision={agents?.find(({ id }) => id === agentId)?.revision} />
        </DraftContext>
      ) : (
        <ResultList {...box} results={search(workspace, box.typed)} isLoading={list.isLoading || store.isLoading} />
      )}
      {/* Below the results, which would otherwise move when it arrives. */}
      {agents && agents.length > 1 && (
        <Field label={t.palette.agent} className="flex items-baseline gap-3 [&>label]:shrink-0">
          <Select className="flex-1" value={agentId} onChange={({ target }) => setPicked(target.value)}>
            {agents.map(({ id, name }) => (
              <option key={id} value={id}>
                {name || t.editor.untitled}
              </option>
            ))}
          </Select>
        </Field>
      )}
      <FieldError message={(store.error ?? list.error)?.message} />
    </>
  );
}

function AgentResults({ workspace, revision = 0, ...box }: Box & { workspace: Entry[]; revision?: number }) {
  const t = useAllMessages();
  const { store, saved, draft } = useDraftStore();
  // A draft that was left open earlier lacks what colleagues have changed since. Failing that, it is searched as it is.
  useEffect(() => {
    if (revision > store.getState().saved.revision) store.refresh().catch(() => undefined);
  }, [store, revision]);

  const [documents, sources, cases, passages] = [useDocuments(), useSources(), useCases(), usePassages(box.typed)];
  const own = useMemo(
    () => [...agentPlaces(saved.id, draft, t), ...draftItems(saved.id, draft, t)],
    [saved.id, draft, t],
  );
  const stored = useMemo(
    () => storedItems(saved.id, { documents: documents.data, sources: sources.data, cases: cases.data?.data }, t),
    [saved.id, documents.data, sources.data, cases.data, t],
  );
  const found = useMemo(
    () => search([...own, ...workspace, ...stored], box.typed),
    [own, workspace, stored, box.typed],
  );

  const results = [...found];
  for (const { documentId, title, text } of passages.data?.data ?? []) {
    const href = knowledgeHref(saved.id, documentId);
    const hit: Result = { name: title, where: t.palette.kinds.document, href, field: title };
    if (!results.some((other) => other.href === href)) results.push({ ...hit, excerpt: excerptOf(text, box.typed) });
  }
  const queries = [documents, sources, cases, passages];
  return (
    <>
      <ResultList {...box} results={results} isLoading={queries.some(({ isLoading }) => isLoading)} />
      <FieldError message={queries.find(({ error }) => error)?.error?.message} />
    </>
  );
}

/** The texts of documents and of sites' pages are on the server, which is asked once the typing pauses. */
function usePassages(typed: string) {
  const { agentId, revision, draft } = useDraft();
  const q = typed.trim();
  return useQuery({
    queryKey: ["agents", agentId, "passages", q, revision],
    async queryFn({ signal }) {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      signal.throwIfAborted();
      return api.get<Page<Hit>>(`/agents/${agentId}/search?${new URLSearchParams({ q })}`);
    },
    enabled: q.length >= MIN_LETTERS && draft.documents.length > 0,
    gcTime: 0,
  });
}
