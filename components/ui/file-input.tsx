"use client";

import { FileUp } from "lucide-react";
import { useMessages } from "@/components/i18n/use-messages";
import { useField } from "./field";

type Props = { accept: string; file?: File; onChange: (file?: File) => void };

/** The browser's control lies unseen on top, because it words itself in the browser's language. */
export function FileInput({ accept, file, onChange }: Props) {
  const t = useMessages("ui");
  return (
    <div className="control relative flex h-9 items-center gap-2 outline-accent-ink has-aria-invalid:border-danger has-focus-visible:outline-2">
      <FileUp className="size-4 shrink-0 text-accent-ink" />
      <span className="truncate">{file?.name ?? t.chooseFile}</span>
      <input
        {...useField()}
        type="file"
        accept={accept}
        className="absolute inset-0 size-full cursor-pointer opacity-0"
        onChange={({ target }) => onChange(target.files?.[0])}
      />
    </div>
  );
}
