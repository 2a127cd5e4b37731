import clsx from "clsx";
import { type ComponentProps, type KeyboardEvent, type RefObject, type SyntheticEvent, useId, useState } from "react";
import { flushSync } from "react-dom";
import { useMessages } from "@/components/i18n/use-messages";
import type { SavedReply } from "@/lib/inbox/saved-replies";
import { wordsOf } from "@/lib/language/text";
import { useSavedReplies } from "../queries";

const MAX_MATCHES = 6;

/** The saved replies for a `/word` that ends at the caret, those whose name matches first, and where it starts. */
export function slashAt(text: string, caret: number, replies: SavedReply[]) {
  const typed = /(?<=^|\s)\/([^\s/]*)$/.exec(text.slice(0, caret));
  if (!typed) return { start: caret, matches: [] };
  const wanted = wordsOf(typed[0]).join(" ");
  const holds = (words: string) => ` ${wordsOf(words).join(" ")}`.includes(` ${wanted}`);
  const matches = new Set([...replies.filter(({ name }) => holds(name)), ...replies.filter(({ text }) => holds(text))]);
  return { start: typed.index, matches: [...matches].slice(0, MAX_MATCHES) };
}

type Props = Pick<ComponentProps<"textarea">, "aria-label" | "placeholder"> & {
  ref: RefObject<HTMLTextAreaElement | null>;
  text: string;
  onType: (text: string) => void;
  onSend: (andResolve: boolean) => void;
  /** Files that were pasted or dropped. */
  onFiles?: (files: FileList) => void;
};

/** The text box, with the list of saved replies that `/` opens. */
export function WritingBox({ ref, text, onType, onSend, onFiles, ...props }: Props) {
  const t = useMessages("inboxComposer");
  const listId = useId();
  const saved = useSavedReplies();
  // A caret of 0 closes the list.
  const [caret, setCaret] = useState(0);
  const [active, setActive] = useState(0);
  const { start, matches } = slashAt(text, caret, saved.data ?? []);
  const chosen = matches[active];

  function insert(reply: SavedReply) {
    const before = text.slice(0, start) + reply.text;
    flushSync(() => {
      onType(before + text.slice(caret));
      setCaret(0);
    });
    ref.current?.setSelectionRange(before.length, before.length);
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>) {
    const { key, ctrlKey, metaKey, shiftKey, nativeEvent, currentTarget } = event;
    if (nativeEvent.isComposing) return;
    // A colleague may have saved one since the page loaded.
    if (key === "/") saved.refetch();
    if (key === "Enter" && (ctrlKey || metaKey)) onSend(shiftKey);
    else if (key === "Escape") chosen ? setCaret(0) : currentTarget.blur();
    else if (!chosen) return;
    else if (key === "Enter" || key === "Tab") insert(chosen);
    else if (key === "ArrowDown" || key === "ArrowUp")
      setActive((active + matches.length + (key === "ArrowUp" ? -1 : 1)) % matches.length);
    else return setCaret(0);
    event.preventDefault();
  }

  function takeFiles(event: SyntheticEvent, data: DataTransfer) {
    if (data.files.length === 0) return;
    event.preventDefault();
    onFiles?.(data.files);
  }

  return (
    <>
      {chosen && (
        <div
          id={listId}
          role="listbox"
          aria-label={t.saved.title}
          className="panel absolute inset-x-0 bottom-full z-10 mb-1 p-1 shadow-pop"
        >
          {matches.map((reply) => (
            <div
              key={reply.id}
              id={`${listId}-${reply.id}`}
              role="option"
              tabIndex={-1}
              aria-selected={reply === chosen}
              className={clsx(
                "cursor-pointer truncate rounded-md px-2 py-1.5 hover:bg-subtle",
                reply === chosen && "bg-subtle",
              )}
              onMouseDown={(event) => {
                event.preventDefault();
                insert(reply);
              }}
            >
              <span className="font-medium">{reply.name}</span> <span className="text-muted">{reply.text}</span>
            </div>
          ))}
        </div>
      )}
      <textarea
        {...props}
        ref={ref}
        dir="auto"
        value={text}
        aria-controls={chosen && listId}
        aria-activedescendant={chosen && `${listId}-${chosen.id}`}
        className="field-sizing-content block max-h-[35dvh] min-h-16 w-full resize-none px-3 py-2 text-base outline-none placeholder:text-muted sm:text-sm"
        onKeyDown={onKeyDown}
        // Cells copied from a spreadsheet come as text and as a picture of it.
        onPaste={(event) => event.clipboardData.getData("text") || takeFiles(event, event.clipboardData)}
        onDragOver={(event) => event.dataTransfer.types.includes("Files") && event.preventDefault()}
        onDrop={(event) => takeFiles(event, event.dataTransfer)}
        onBlur={() => setCaret(0)}
        onChange={({ target }) => {
          onType(target.value);
          setCaret(target.selectionStart);
          setActive(0);
        }}
      />
    </>
  );
}
