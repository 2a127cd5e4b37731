"use client";

import { LoaderCircle, Paperclip } from "lucide-react";
import { useRef, useState } from "react";
import { api } from "@/components/api/api";
import { useMessages } from "@/components/i18n/use-messages";
import { IconButton } from "@/components/ui/button";
import { toast } from "@/components/ui/toast";
import { fileTypes, MAX_FILE_BYTES, type Upload } from "@/lib/protocol/files";
import { messages } from "./messages";

type Props = { conversationId: string; disabled?: boolean; onUploaded(file: Upload): void };

/** Uploads the chosen file. Its `id` then goes among a reply's `fileIds`. */
export function AttachButton({ conversationId, disabled, onUploaded }: Props) {
  const t = useMessages(messages);
  const input = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);

  async function upload(file: File) {
    const refuse = (why: string) => toast(`${file.name}: ${why}`, { tone: "danger" });
    if (file.size > MAX_FILE_BYTES) return refuse(t.tooLarge);
    const form = new FormData();
    form.set("file", file);
    setBusy(true);
    await api
      .post<Upload>(`/conversations/${conversationId}/files`, form)
      .then(onUploaded, (error: Error) => refuse(error.message));
    setBusy(false);
  }

  return (
    <>
      <IconButton
        icon={busy ? LoaderCircle : Paperclip}
        label={busy ? t.uploading : t.attach}
        size="sm"
        className={busy ? "*:animate-spin" : undefined}
        disabled={disabled || busy}
        onClick={() => input.current?.click()}
      />
      <input
        ref={input}
        type="file"
        hidden
        accept={fileTypes.join()}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Otherwise choosing the same file again would not be a change.
          currentTarget.value = "";
          if (file) upload(file);
        }}
      />
    </>
  );
}
