import { useMutation, useQueryClient } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { useMessages } from "@/components/i18n/use-messages";
import { whenSent } from "@/components/inbox/seen";
import { toast } from "@/components/ui/toast";
import type { ConversationPatch } from "@/lib/inbox/update-conversation";
import { refresh } from "../live/refresh";
import { currentPlace, go } from "../place";
import { keys } from "../queries";

/** With `name`, an error says whose conversation it is about, since another may be open by then, and leads back to it. */
function useChange<Input>(id: string, name: string | undefined, request: (input: Input) => Promise<void>) {
  const t = useMessages("inboxConversation");
  const client = useQueryClient();
  return useMutation({
    mutationKey: keys.update(id),
    async mutationFn(input: Input) {
      await whenSent(id);
      return request(input);
    },
    onError(error) {
      const action = currentPlace().id === id ? undefined : { label: t.open, run: () => go({ id }) };
      toast(name ? `${name}: ${error.message}` : error.message, { tone: "danger", action });
    },
    onSuccess: () => refresh(client, [id]),
  });
}

export function useUpdate(id: string, name?: string) {
  const client = useQueryClient();
  return useChange(id, name, async (patch: ConversationPatch) => {
    await api.patch(`/conversations/${id}`, patch);
    if (patch.addTags) void client.invalidateQueries({ queryKey: keys.choices });
  });
}

export const useUndo = (id: string, name: string) =>
  useChange<void>(id, name, () => api.post(`/conversations/${id}/undo`));
