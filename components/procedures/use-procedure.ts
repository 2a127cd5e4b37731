import { useDraft } from "@/components/editor/use-draft";
import { useProviderStatus } from "@/components/editor/use-provider-status";
import { useMessages } from "@/components/i18n/use-messages";
import { toast } from "@/components/ui/toast";
import { MAX_PROCEDURES, type Procedure } from "@/lib/definition/schema/procedure";

export const useIsBasic = (): boolean => useProviderStatus()?.source === "none";

export function useIsFull(): boolean {
  return useDraft().draft.procedures.filter(({ deletedAt }) => !deletedAt).length >= MAX_PROCEDURES;
}

export function useProcedure({ id, name }: Procedure) {
  const t = useMessages("procedures");
  const { updateItem } = useDraft();
  const title = name || t.untitled;
  const update = (changes: Partial<Procedure>) => updateItem("procedures", id, changes);
  const restore = () => update({ deletedAt: undefined });

  function remove() {
    update({ deletedAt: new Date().toISOString() });
    toast(t.deleted({ name: title }), { undo: restore });
  }

  return { title, update, remove, restore };
}
