import { useIsMutating, useMutation } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { useMessages } from "@/components/i18n/use-messages";
import { toast } from "@/components/ui/toast";
import { MAX_FILE_BYTES, MAX_FILES_PER_MESSAGE, type Upload } from "@/lib/protocol/files";

/** Uploads files for a reply that already has `attached` of them. Each `id` then goes among its `fileIds`. */
export function useUploads(conversationId: string, attached: number, onUploaded: (file: Upload) => void) {
  const t = useMessages("attachments");
  const mutationKey = ["upload", conversationId];
  const underWay = useIsMutating({ mutationKey });
  const { mutate } = useMutation({
    mutationKey,
    // One after another, so that they keep their order.
    scope: { id: mutationKey.join() },
    async mutationFn(file: File) {
      if (file.size > MAX_FILE_BYTES) throw new Error(t.tooLarge);
      const form = new FormData();
      form.set("file", file);
      onUploaded(await api.post<Upload>(`/conversations/${conversationId}/files`, form));
    },
    onError: (error, file) => toast(`${file.name}: ${error.message}`, { tone: "danger" }),
  });

  function add(files: FileList) {
    if (attached + underWay + files.length > MAX_FILES_PER_MESSAGE)
      return toast(t.tooMany({ most: MAX_FILES_PER_MESSAGE }), { tone: "danger" });
    for (const file of files) mutate(file);
  }
  return { add, isBusy: underWay > 0 };
}
