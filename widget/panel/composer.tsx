/** @jsxImportSource preact */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_MESSAGE_LENGTH } from "@/lib/protocol/conversation";
import { fileTypes } from "@/lib/protocol/files";
import type { Labels } from "@/lib/protocol/labels";
import type { Client } from "../client/create-client";
import { Icon, IconButton } from "./icon";
import { useUploads } from "./use-uploads";

/** Safari ends a composition before the key that confirmed it arrives, and marks that key with code 229. */
export const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229;

export function Composer({ client, t, onSent }: { client: Client; t: Labels; onSent(): void }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const { entries, problem, add, remove, clear } = useUploads(client, t);
  const uploads = entries.flatMap(({ upload }) => upload ?? []);
  // Not `maxlength`, which would cut a pasted text without a word.
  const tooLong = text.length > MAX_MESSAGE_LENGTH;
  const ready = (text.trim() || uploads.length) && !tooLong && uploads.length === entries.length;

  useLayoutEffect(() => {
    if (!box.current) return;
    box.current.style.height = "";
    if (text) box.current.style.height = `${box.current.scrollHeight}px`;
  }, [text]);

  function send(event: Event) {
    event.preventDefault();
    if (!ready) return;
    client.send(text.trim(), uploads);
    onSent();
    setText("");
    clear();
    box.current?.focus();
  }

  return (
    <form class="composer" onSubmit={send}>
      {(tooLong || problem) && (
        <p class="error" role="alert">
          {tooLong ? `${t.tooLong} ${text.length}/${MAX_MESSAGE_LENGTH}` : problem}
        </p>
      )}
      {entries.map((entry, index) => (
        <p key={index} class="notice">
          <Icon name={entry.upload ? "clip" : "spinner"} />
          <span>{entry.name}</span>
          <button type="button" aria-label={`${t.remove} ${entry.name}`} onClick={() => remove(entry)}>
            {t.remove}
          </button>
        </p>
      ))}
      <div>
        <textarea
          ref={box}
          rows={1}
          value={text}
          aria-label={t.composer}
          placeholder={`${t.composer}…`}
          enterkeyhint="send"
          onInput={(event) => {
            setText(event.currentTarget.value);
            client.typing();
          }}
          // Cells copied from a spreadsheet come as text and as a picture of it.
          onPaste={({ clipboardData: data }) => data && !data.getData("text") && add([...data.files])}
          onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && !isComposing(event) && send(event)}
        />
        <input
          ref={picker}
          type="file"
          hidden
          multiple
          accept={fileTypes.join()}
          onChange={({ currentTarget }) => {
            add([...(currentTarget.files ?? [])]);
            currentTarget.value = "";
            box.current?.focus();
          }}
        />
        <IconButton icon="clip" label={t.attach} onClick={() => picker.current?.click()} />
        <button type="submit" class="icon filled" aria-label={t.send} disabled={!ready}>
          <Icon name="arrow" />
        </button>
      </div>
    </form>
  );
}
