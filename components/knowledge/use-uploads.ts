import { useRef, useState } from "react";
import { useLanguage } from "@/components/i18n/use-messages";
import { MAX_UPLOAD_BYTES } from "@/lib/knowledge/bounds";
import { refusals } from "@/lib/knowledge/reading/refusals";
import { useSendDocument } from "./use-send-document";

type Upload = { key: number; name: string; share: number; documentId?: string; error?: string };
export type Uploads = ReturnType<typeof useUploads>;

/** Files go one at a time, in the order given. One that is refused stays listed until it is dismissed. */
export function useUploads() {
  const language = useLanguage();
  const send = useSendDocument();
  const [list, setList] = useState<Upload[]>([]);
  const queue = useRef({ count: 0, last: Promise.resolve() }).current;
  const dismiss = (key: number) => setList((all) => all.filter((upload) => upload.key !== key));
  const update = (key: number, changes: Partial<Upload>) =>
    setList((all) => all.map((upload) => (upload.key === key ? { ...upload, ...changes } : upload)));

  async function sendFile(file: File, key: number, documentId?: string) {
    if (file.size > MAX_UPLOAD_BYTES) throw new Error(refusals.oversized[language]);
    const form = new FormData();
    form.set("file", file);
    await send(form, documentId, { onProgress: (share) => update(key, { share }) });
    dismiss(key);
  }

  function add(files: File[], documentId?: string) {
    for (const file of files) {
      const key = queue.count++;
      setList((all) => [...all, { key, name: file.name, share: 0, documentId }]);
      queue.last = queue.last
        .then(() => sendFile(file, key, documentId))
        .catch((error: Error) => update(key, { error: error.message }));
    }
  }

  return { list, add, dismiss };
}
