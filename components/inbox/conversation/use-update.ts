import { useMutation, useQueryClient } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { toast } from "@/components/ui/toast";
import type { ConversationPatch } from "@/lib/inbox/update-conversation";
import { refresh } from "../live/refresh";
import { keys } from "../queries";

export function useUpdate(id: string) {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (patch: ConversationPatch) => api.patch(`/conversations/${id}`, patch),
    onError: (error) => toast(error.message, { tone: "danger" }),
    onSuccess: (_, { addTags }) =>
      Promise.all([refresh(client, [id]), addTags && client.invalidateQueries({ queryKey: keys.choices })]),
  });
}
