import { useMemo, useState } from "react";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { diffText, fold, type Piece } from "./diff-text";

const CONTEXT = 70;
const PREVIEW = 400;

export function FoldedText({ text, head = PREVIEW, tail = 0 }: { text: string; head?: number; tail?: number }) {
  const t = useMessages("diff");
  const format = useFormat();
  const [isOpen, setOpen] = useState(false);
  const [start, folded, end] = fold(text, head, tail);
  if (isOpen || !folded) return text;
  return (
    <>
      {start}
      <button
        type="button"
        className="mx-1 inline-block rounded bg-subtle px-1.5 text-muted text-xs/5 hover:text-ink"
        onClick={() => setOpen(true)}
      >
        … {t.more({ count: format.number(folded.trim().split(/\s+/).length) })} …
      </button>
      {end}
    </>
  );
}

/** `whole` is for a choice, whose words mean nothing apart. */
export function TextDiff({ before, after, whole }: { before: string; after: string; whole?: boolean }) {
  const t = useMessages("diff");
  const pieces = useMemo((): Piece[] => {
    if (!whole) return diffText(before, after);
    return [
      { kind: "removed", text: before },
      { kind: "same", text: " → " },
      { kind: "added", text: after },
    ];
  }, [before, after, whole]);

  return pieces.map(({ kind, text }, index) => {
    const key = `${index}${kind}`;
    if (kind === "same") {
      return (
        <FoldedText key={key} text={text} head={index && CONTEXT} tail={index < pieces.length - 1 ? CONTEXT : 0} />
      );
    }
    const [Mark, label, colours] =
      kind === "added"
        ? (["ins", t.now, "bg-success-soft text-success"] as const)
        : (["del", t.was, "bg-danger-soft text-danger"] as const);
    return (
      <Mark key={key} className={`rounded-sm px-0.5 decoration-1 underline-offset-2 ${colours}`}>
        <span className="sr-only">{label} </span>
        <FoldedText text={text} />
      </Mark>
    );
  });
}
