import type { LucideIcon } from "lucide-react";
import type { KeyboardEvent } from "react";
import { wordsOf } from "@/lib/language/text";

type Option = { label: string; icon?: LucideIcon; detail?: string; choose: () => void };

/** Where a key leads from the choice at `from`: an arrow to its neighbour, a letter to the next that begins with it. */
export function placeFor(key: string, from: number, labels: string[]): number | undefined {
  if (key === "ArrowDown") return from + 1;
  if (key === "ArrowUp") return from - 1;
  const [letter] = key.length === 1 ? wordsOf(key) : [];
  const places = labels.flatMap((label, place) => (letter && wordsOf(label)[0]?.startsWith(letter) ? place : []));
  return places.find((place) => place > from) ?? places[0];
}

/** A dialog's choices, each of which acts at once. Arrows and first letters move between them, as Tab does. */
export function Options({ options }: { options: Option[] }) {
  const labels = options.map(({ label }) => label);
  function moveFocus(event: KeyboardEvent<HTMLButtonElement>, from: number) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = event.currentTarget.parentElement?.children[placeFor(event.key, from, labels) ?? -1];
    if (!(next instanceof HTMLElement)) return;
    event.preventDefault();
    next.focus();
  }
  return (
    <div className="-mx-2 py-0.5">
      {[...options.entries()].map(([place, { label, icon: Icon, detail, choose }]) => (
        <button
          key={`${place} ${label}`}
          type="button"
          className="flex min-h-9 pointer-coarse:min-h-11 w-full items-center gap-2.5 rounded-md px-2 text-left -outline-offset-2 hover:bg-subtle focus:bg-subtle"
          onClick={choose}
          onKeyDown={(event) => moveFocus(event, place)}
        >
          {Icon && <Icon className="size-4 shrink-0 text-muted" />}
          <span className="wrap-anywhere min-w-0 flex-1 font-medium">{label}</span>
          <span className="shrink-0 text-[13px] text-muted">{detail}</span>
        </button>
      ))}
    </div>
  );
}
