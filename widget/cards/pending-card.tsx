/** @jsxImportSource preact */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Labels } from "@/lib/protocol/labels";
import type { ActionPart, Option } from "@/lib/protocol/parts";
import { asChatError } from "../client/http";
import type { CardAnswer } from "../client/types";
import { explain } from "../panel/explain";
import { draftFor, keepDraft } from "./draft";
import { FormField } from "./form-field";
import { answerOf, entryOf, isComplete } from "./values";

export type Answer = (response: CardAnswer) => Promise<void>;

type Problems = { general?: string; byField?: Map<string | undefined, string> };

/** The next card can appear under the pointer between the two halves of a double click, and be answered unread. */
export function ignoreRepeatClick(event: MouseEvent) {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

type Props = { card: ActionPart; conversationId?: string; t: Labels; onAnswer: Answer };

export function PendingCard({ card, conversationId, t, onAnswer }: Props) {
  const { id, kind, fields = [] } = card;
  // Keyed by the card's message, because a form that is shown again after a side question has a new id.
  const draftKey = conversationId && conversationId + card.message;
  const form = useRef<HTMLFormElement>(null);
  const [entry, setEntry] = useState(() => entryOf(card, draftFor(draftKey)));
  const [{ general, byField }, setProblems] = useState<Problems>({});
  const [busy, setBusy] = useState(false);
  const options: Option[] = kind === "consent" ? [{ value: "agreed", label: t.agree }] : (card.options ?? []);
  const several = kind === "consent" || card.multiple;
  const complete = isComplete(card, entry);

  useLayoutEffect(() => form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus(), [byField]);

  async function answer(status: CardAnswer["status"]) {
    if (busy) return;
    setBusy(true);
    setProblems({});
    // Clear the saved draft before sending, since the next card may be the same form for another call.
    const typed = draftFor(draftKey);
    keepDraft(draftKey, fields, []);
    try {
      await onAnswer({
        actionId: id,
        status,
        value: status === "accepted" ? answerOf(card, entry, new FormData(form.current ?? undefined)) : undefined,
      });
    } catch (thrown) {
      keepDraft(draftKey, fields, typed);
      const error = asChatError(thrown);
      const byField = new Map(
        error.issues.map((issue) => [
          issue.path.split(".value.")[1],
          error.status === 400 ? issue.message : explain(error, t),
        ]),
      );
      const besideField = fields.some(({ name }) => byField.has(name));
      setProblems({ byField, general: besideField ? undefined : explain(error, t, t.tryAgain) });
    }
    setBusy(false);
  }

  function submit(event: Event) {
    event.preventDefault();
    // A half-typed date or number reads as blank, and would be dropped in silence.
    const unreadable = [...(form.current?.querySelectorAll("input") ?? [])].filter((input) => input.validity.badInput);
    if (unreadable.length) setProblems({ byField: new Map(unreadable.map(({ name }) => [name, t.incomplete])) });
    else if (complete) answer("accepted");
  }

  function choose(value: string, checked: boolean) {
    const others = several ? entry.chosen.filter((other) => other !== value) : [];
    setEntry({ ...entry, chosen: checked ? [...others, value] : others });
  }

  return (
    <form ref={form} noValidate aria-busy={busy} onSubmit={submit}>
      {options.length > 0 && (
        <div class="options">
          {options.map(({ value, label, description }) => (
            <label key={value} class={entry.chosen.includes(value) ? "option chosen" : "option"}>
              <input
                type={(several ? "checkbox" : "radio") as "radio"}
                name={id}
                checked={entry.chosen.includes(value)}
                onChange={(event) => choose(value, event.currentTarget.checked)}
              />
              <span>
                {label} {description && <small>{description}</small>}
              </span>
            </label>
          ))}
        </div>
      )}
      {fields.map((field, index) => (
        <FormField
          key={field.name}
          id={`${id}-${index}`}
          field={field}
          value={entry.texts.get(field.name) ?? ""}
          error={byField?.get(field.name)}
          t={t}
          onChange={(text) => {
            keepDraft(draftKey, fields, [...draftFor(draftKey), [field.name, text]]);
            setEntry((last) => ({ ...last, texts: new Map(last.texts).set(field.name, text) }));
          }}
        />
      ))}
      {general && (
        <p class="error" role="alert">
          {general}
        </p>
      )}
      <div class="buttons" onClickCapture={ignoreRepeatClick}>
        <button type="button" onClick={() => answer("rejected")}>
          {t.card[kind][0]}
        </button>
        <button type="submit" class="filled" disabled={!complete}>
          {t.card[kind][1]}
        </button>
      </div>
    </form>
  );
}
