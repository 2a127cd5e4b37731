"use client";

import { LoaderCircle, Paperclip } from "lucide-react";
import { useRef } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { IconButton } from "@/components/ui/button";
import { fileTypes } from "@/lib/protocol/files";

export function AttachButton({ busy, onChoose }: { busy: boolean; onChoose(files: FileList): void }) {
  const t = useMessages("attachments");
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <IconButton
        icon={busy ? LoaderCircle : Paperclip}
        label={busy ? t.uploading : t.attach}
        size="sm"
        className={busy ? "*:animate-spin" : undefined}
        onClick={() => input.current?.click()}
      />
      <input
        ref={input}
        type="file"
        hidden
        multiple
        accept={fileTypes.join()}
        onChange={({ currentTarget }) => {
          if (currentTarget.files) onChoose(currentTarget.files);
          // Otherwise choosing the same file again would not be a change.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
