/** @jsxImportSource preact */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_MESSAGE_LENGTH } from "@/lib/protocol/conversation";
import { Icon } from "./icon";
import type { Labels } from "./labels";

/** Safari ends a composition before the key that confirmed it arrives, and marks that key with code 229. */
export const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229;

export function Composer({ t, onSend }: { t: Labels; onSend(text: string): void }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState("");
  // Not `maxlength`, which would cut a pasted text without a word.
  const tooLong = text.length > MAX_MESSAGE_LENGTH;
  const ready = text.trim() && !tooLong;

  useLayoutEffect(() => {
    if (!box.current) return;
    box.current.style.height = "";
    if (text) box.current.style.height = `${box.current.scrollHeight}px`;
  }, [text]);

  function send(event: Event) {
    event.preventDefault();
    if (!ready) return;
    onSend(text.trim());
    setText("");
    box.current?.focus();
  }

  return (
    <form class="composer" onSubmit={send}>
      {tooLong && (
        <p class="error" role="alert">
          {t.tooLong} {text.length}/{MAX_MESSAGE_LENGTH}
        </p>
      )}
      <div>
        <textarea
          ref={box}
          rows={1}
          value={text}
          aria-label={t.composer}
          placeholder={`${t.composer}…`}
          enterkeyhint="send"
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && !isComposing(event) && send(event)}
        />
        <button type="submit" class="icon filled" aria-label={t.send} disabled={!ready}>
          <Icon name="arrow" />
        </button>
      </div>
    </form>
  );
}
