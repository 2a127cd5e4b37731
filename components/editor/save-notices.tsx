import { useQuery } from "@tanstack/react-query";
import { ApiError } from "@/components/api/api-error";
import { useAllMessages, useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { toast } from "@/components/ui/toast";
import { ConflictNotice } from "./conflict-notice";
import { type Edit, keyOf } from "./draft/edit";
import { editName } from "./place-name";
import { useDraftStore } from "./use-draft";

const REFRESH_MS = 10_000;

const isFinal = (error: unknown) => error instanceof ApiError && !error.isPassing;

/** Whatever keeps an edit from being saved, with the way out. It also keeps the draft in step with colleagues. */
export function SaveNotices() {
  const t = useMessages("editor");
  const allMessages = useAllMessages();
  const { store, saved, refused, conflicts, outage } = useDraftStore();
  const { error } = useQuery({
    queryKey: ["draft", saved.id, "refresh"],
    queryFn: () => store.refresh().then(() => null),
    refetchInterval: ({ state }) => !isFinal(state.error) && REFRESH_MS,
    retry: false,
  });

  function discard(edit: Edit) {
    store.discard(edit);
    toast(t.discarded, { undo: () => store.set(edit.target, edit.value) });
  }

  const retry = (onClick: () => void) => (
    <Button size="sm" onClick={onClick}>
      {t.retry}
    </Button>
  );

  return (
    <div className="max-h-[40%] shrink-0 space-y-2 overflow-y-auto border-b p-2 empty:hidden sm:px-5">
      {outage && (
        <Callout tone="danger" title={outage.message} action={retry(store.flush)}>
          {outage.isPassing && t.outage}
        </Callout>
      )}
      {!outage && isFinal(error) && <Callout tone="danger">{error?.message}</Callout>}
      {conflicts.map((edit) => (
        <ConflictNotice key={keyOf(edit.target)} edit={edit} onDiscard={() => discard(edit)} />
      ))}
      {refused.map((edit) => (
        <Callout
          key={keyOf(edit.target)}
          tone="danger"
          title={t.refused({ name: editName(edit, saved.draft, allMessages) })}
          action={
            <div className="flex gap-2">
              {retry(() => store.keep(edit))}
              <Button size="sm" onClick={() => discard(edit)}>
                {t.discard}
              </Button>
            </div>
          }
        >
          {edit.refusal?.issues[0]?.message ?? edit.refusal?.message}
        </Callout>
      ))}
    </div>
  );
}
