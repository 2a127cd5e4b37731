import { ArrowUp, Square } from "lucide-react";
import { type KeyboardEvent, useEffect, useRef } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { IconButton } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Textarea } from "@/components/ui/textarea";
import { MAX_REQUEST_LENGTH } from "@/lib/assistants/copilot/views";
import { useCopilot } from "./use-copilot";

// What Safari reports for the Enter that ends a composition.
const COMPOSING = 229;

export function Composer() {
  const t = useMessages("copilot");
  const { typed, setTyped, ask, stop, isBusy } = useCopilot();
  const box = useRef<HTMLTextAreaElement>(null);
  const text = typed.trim();
  const isTooLong = text.length > MAX_REQUEST_LENGTH;
  const canSend = text !== "" && !isTooLong && !isBusy;

  useEffect(() => box.current?.focus(), []);
  // Focus the box when a click on an example or a suggestion fills it.
  useEffect(() => void (typed && box.current?.focus()), [typed]);

  function submit() {
    if (!canSend) return;
    setTyped("");
    ask({ text });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing || event.keyCode === COMPOSING) return;
    event.preventDefault();
    submit();
  }

  return (
    <div className="flex shrink-0 items-end gap-2 border-t p-3">
      <Field
        label={t.request}
        hideLabel
        className="flex-1"
        error={isTooLong ? t.tooLong({ max: MAX_REQUEST_LENGTH }) : undefined}
      >
        <Textarea
          ref={box}
          rows={2}
          className="max-h-[35dvh]!"
          placeholder={t.placeholder}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={onKeyDown}
        />
      </Field>
      {isBusy ? (
        <IconButton icon={Square} variant="secondary" label={t.stop} onClick={stop} />
      ) : (
        <IconButton icon={ArrowUp} variant="primary" label={t.send} disabled={!canSend} onClick={submit} />
      )}
    </div>
  );
}
