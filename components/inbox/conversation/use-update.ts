import { useMutation, useQueryClient } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { toast } from "@/components/ui/toast";
import type { ConversationPatch } from "@/lib/inbox/update-conversation";
import { refresh } from "../live/refresh";
import { keys } from "../queries";
import { whenSent } from "../sending";

/** With `name`, an error says whose conversation it is about, since another may be open by then. */
export function useUpdate(id: string, name?: string) {
  const client = useQueryClient();
  return useMutation({
    mutationKey: keys.update(id),
    async mutationFn(patch: ConversationPatch) {
      await whenSent(id);
      return api.patch(`/conversations/${id}`, patch);
    },
    onError: (error) => toast(name ? `${name}: ${error.message}` : error.message, { tone: "danger" }),
    onSuccess: (_, { addTags }) =>
      Promise.all([refresh(client, [id]), addTags && client.invalidateQueries({ queryKey: keys.choices })]),
  });
}
