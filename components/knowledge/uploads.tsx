import clsx from "clsx";
import { Upload, X } from "lucide-react";
import { type ComponentProps, type DragEvent, type ReactNode, useRef, useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Button, IconButton } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import type { Uploads } from "./use-uploads";

const ACCEPTED = ".pdf,.docx,.xlsx,.csv,.tsv,.html,.htm,.md,.markdown,.txt";

type Picks = { onFiles: (files: File[]) => void };

export function FileButton({
  onFiles,
  multiple,
  accept = ACCEPTED,
  ...button
}: ComponentProps<typeof Button> & Picks & { multiple?: boolean; accept?: string }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={Upload} onClick={() => input.current?.click()} {...button} />
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // So that the same file can be picked again once it is mended.
          target.value = "";
        }}
      />
    </>
  );
}

export function DropZone({ onFiles, children }: Picks & { children: ReactNode }) {
  const [isOver, setIsOver] = useState(false);
  function follow(event: DragEvent) {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setIsOver(event.type === "dragover");
    if (event.type === "drop") onFiles([...event.dataTransfer.files]);
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the upload button is the keyboard's way in.
    <div
      onDragOver={follow}
      onDragLeave={follow}
      onDrop={follow}
      className={clsx(
        "min-h-[60vh] space-y-8 rounded-lg",
        isOver && "outline-dashed outline-2 outline-accent outline-offset-8",
      )}
    >
      {children}
    </div>
  );
}

/** With `documentId`, only the files that replace that document. */
export function UploadList({ uploads, documentId }: { uploads: Uploads; documentId?: string }) {
  const t = useMessages("knowledge");
  const { close } = useMessages("ui");
  const shown = uploads.list.filter((upload) => !documentId || upload.documentId === documentId);
  return shown.map(({ key, name, share, error }) =>
    error ? (
      <Callout
        key={key}
        tone="danger"
        title={t.notUploaded({ name })}
        action={<IconButton icon={X} label={close} size="sm" onClick={() => uploads.dismiss(key)} />}
      >
        {error}
      </Callout>
    ) : (
      <label key={key} className="panel flex items-center gap-3 p-3">
        <span className="min-w-0 flex-1 truncate">{t.uploading({ name })}</span>
        <progress value={share} className="w-1/3" />
      </label>
    ),
  );
}
