import { ChevronDown, type LucideIcon, Plus, Trash2 } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useEffect, useState } from "react";
import { useProviderStatus } from "@/components/editor/use-provider-status";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Switch } from "@/components/ui/switch";
import { toast } from "@/components/ui/toast";
import { type TopicId, useErrors, usePlainProblems } from "./problems";

type TopicProps = { id: TopicId; icon: LucideIcon; summary: string; children: ReactNode };

export function openTopic(id: TopicId) {
  const details = document.getElementById(id);
  details?.setAttribute("open", "");
  details?.scrollIntoView();
}

/** One of the page's questions. Closed, it answers itself in a line. */
export function Topic({ id, icon: Icon, summary, children }: TopicProps) {
  const t = useMessages("simple");
  const hasProblems = usePlainProblems().some(({ topic }) => topic === id);
  // A link to a topic opens it.
  useEffect(() => {
    if (location.hash === `#${id}`) openTopic(id);
  }, [id]);
  return (
    <details id={id} className="group panel">
      <summary className="flex cursor-pointer list-none items-center gap-3 rounded-lg p-3 hover:bg-canvas">
        <span className="grid size-9 shrink-0 place-items-center rounded-lg bg-accent-soft text-accent-ink">
          <Icon className="size-4.5" />
        </span>
        <div className="min-w-0 flex-1">
          <h2 className="font-semibold text-[15px]">{t[id].title}</h2>
          <p className="wrap-anywhere line-clamp-2 text-[13px] text-muted">{summary}</p>
        </div>
        {hasProblems && <Badge tone="danger">{t.problems.badge}</Badge>}
        <ChevronDown className="size-4 shrink-0 text-muted group-open:rotate-180" />
      </summary>
      <div className="@container space-y-6 border-t p-3 sm:p-4 [&_h2]:text-sm [&>section+section]:pt-6">{children}</div>
    </details>
  );
}

type OptionProps = {
  title: string;
  hint: string;
  on?: boolean;
  onSwitch?: (on: boolean) => void;
  children?: ReactNode;
};

/** With no `onSwitch`, something that the agent always does. */
export function Option({ title, hint, on = true, onSwitch, children }: OptionProps) {
  const t = useMessages("simple");
  return (
    <div className="space-y-3 py-3 first:pt-0 last:pb-0">
      <div className="flex items-start gap-3">
        <p className="min-w-0 flex-1">
          <span className="block font-medium">{title}</span>
          <span className="text-[13px] text-muted">{hint}</span>
        </p>
        {onSwitch ? (
          <Switch hideLabel label={title} checked={on} onCheckedChange={onSwitch} />
        ) : (
          <Badge>{t.always}</Badge>
        )}
      </div>
      {on && children}
    </div>
  );
}

type FoldProps = { title: string; hint?: string; startsOpen?: boolean; hasProblem?: boolean; children: ReactNode };

/** A line that opens to its fields. A problem opens it, and it then stays open while that is being mended. */
export function Fold({ title, hint, startsOpen = false, hasProblem, children }: FoldProps) {
  const [open, setOpen] = useState(startsOpen);
  if (hasProblem && !open) setOpen(true);
  return (
    <div className="rounded-lg border">
      <button
        type="button"
        aria-expanded={open}
        className="flex w-full items-center gap-2 rounded-lg px-3 py-2 text-left hover:bg-canvas"
        onClick={() => setOpen(!open)}
      >
        <span className="wrap-anywhere min-w-0 flex-1">
          <span className="block font-medium">{title}</span>
          {!open && <span className="line-clamp-2 text-[13px] text-muted">{hint}</span>}
        </span>
        <ChevronDown className={`size-4 shrink-0 text-muted ${open ? "rotate-180" : ""}`} />
      </button>
      {open && <div className="space-y-3 px-3 pb-3">{children}</div>}
    </div>
  );
}

type ListProps<Row> = {
  /** Where the list is in the definition. */
  path: string;
  /** Reads the newest rows, so that undoing a removal keeps what was typed since. */
  read: () => Row[];
  onChange: (rows: Row[]) => void;
  blank: Row;
  addLabel: string;
  hintOf: (row: Row) => string;
  children: (
    row: Row,
    change: (changes: Partial<Row>) => void,
    errorAt: (key: string) => string | undefined,
  ) => ReactNode;
};

const firstWords = (text: string) => text.trim().split(/\s+/, 5).join(" ").slice(0, 60);

/** A row's name is the first words of its text, until its owner gives it another. */
export const followName = (name: string, before: string, after: string): string =>
  name === firstWords(before) ? firstWords(after) : name;

/** Rules or handoff reasons, a fold each. */
export function FoldList<Row extends { name: string }>(props: ListProps<Row>) {
  const { path, read, onChange, blank, addLabel, hintOf, children } = props;
  const t = useMessages("simple");
  const errorAt = useErrors();
  // Rows have no ids, so a removal closes them all, or the next one would open in its place.
  const [removals, setRemovals] = useState(0);
  // A row that was just added is blank by no fault of anyone's.
  const [isAdding, setIsAdding] = useState(false);
  const rows = read();

  function add() {
    setIsAdding(true);
    onChange([...rows, blank]);
  }

  function remove(row: Row, index: number) {
    setRemovals(removals + 1);
    onChange(rows.toSpliced(index, 1));
    toast(t.removed, { undo: () => onChange(read().toSpliced(index, 0, row)) });
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: It only hears its fields lose the focus.
    <div className="space-y-2" onBlur={({ target }) => target.matches("textarea") && setIsAdding(false)}>
      {[...rows.entries()].map(([index, row]) => (
        <Fold
          key={`${removals} ${index}`}
          title={row.name || t.unnamed}
          hint={hintOf(row)}
          startsOpen={!row.name}
          hasProblem={Boolean(errorAt(`${path}.${index}`))}
        >
          {children(
            row,
            (changes) => onChange(rows.with(index, { ...row, ...changes })),
            (key) => (isAdding && index === rows.length - 1 ? undefined : errorAt(`${path}.${index}.${key}`)),
          )}
          <Button size="sm" variant="ghost" icon={Trash2} onClick={() => remove(row, index)}>
            {t.remove}
          </Button>
        </Fold>
      ))}
      <Button icon={Plus} onClick={add}>
        {addLabel}
      </Button>
    </div>
  );
}

export const useHasModel = (): boolean => useProviderStatus()?.source !== "none";

/** Shown only while the workspace has no model. */
export function WithoutModel({ children }: { children: string }) {
  const t = useMessages("simple");
  if (useHasModel()) return null;
  return (
    <Callout>
      {children}{" "}
      <Link href="/settings/provider" className="link">
        {t.connectModel}
      </Link>
    </Callout>
  );
}
