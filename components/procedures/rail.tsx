import clsx from "clsx";
import { ChevronRight, Play, Plus } from "lucide-react";
import { memo, useEffect, useRef, useState } from "react";
import { useDraftStore } from "@/components/editor/use-draft";
import { useProblems } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { useRun } from "@/components/test-chat/use-run";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import { MAX_PROCEDURES, type Procedure } from "@/lib/definition/schema/procedure";
import { wordsOf } from "@/lib/language/text";
import { ProcedureLink } from "./procedure-link";
import { Tags, type TagValues, tagsOf } from "./tags";
import { useIsBasic, useIsFull } from "./use-procedure";

const row = "block rounded-md px-2 py-1.5 -outline-offset-2 hover:bg-canvas aria-[current]:bg-accent-soft";

function matches({ name, trigger, examples }: Procedure, words: string[]): boolean {
  if (words.length === 0) return true;
  const text = wordsOf([name, trigger, ...examples].join(" ")).join(" ");
  return words.every((word) => text.includes(word));
}

export function Rail({ selected, onAdd, className }: { selected?: string; onAdd: () => void; className?: string }) {
  const t = useMessages("procedures");
  const { draft, saved } = useDraftStore();
  const isBasic = useIsBasic();
  const isFull = useIsFull();
  const running = useRun()?.at?.procedureId;
  const faulty = useProblems("procedures").map(({ path }) => draft.procedures[Number(path.split(".")[1])]);
  const [search, setSearch] = useState("");
  const found = draft.procedures.filter((procedure) => matches(procedure, wordsOf(search)));
  const deleted = found.filter(({ deletedAt }) => deletedAt);

  // A link or the search can open one that is far down. Only the list scrolls: `scrollIntoView` would move the page too.
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const box = list.current;
    const current = box?.querySelector<HTMLElement>("[aria-current]");
    if (!selected || !box || !current) return;
    const top = current.offsetTop - box.scrollTop;
    if (top < 0 || top + current.offsetHeight > box.clientHeight) box.scrollTop += top - box.clientHeight / 3;
  }, [selected]);

  return (
    <nav
      aria-label={t.title}
      className={clsx("@2xl:sticky top-4 flex @2xl:max-h-[calc(100dvh-11rem)] flex-col gap-2", className)}
    >
      <Button icon={Plus} disabled={isFull} onClick={onAdd}>
        {t.add}
      </Button>
      {isFull && <p className="text-[13px] text-muted">{t.full({ most: MAX_PROCEDURES })}</p>}
      <Input
        type="search"
        className="shrink-0"
        aria-label={t.search}
        placeholder={t.search}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <div ref={list} className="relative min-h-0 space-y-2 overflow-y-auto">
        {found.length === 0 && <p className="px-2 py-1 text-[13px] text-muted">{t.noMatches}</p>}
        <ul className="space-y-0.5">
          {found
            .filter(({ deletedAt }) => !deletedAt)
            .map((procedure) => (
              <Row
                key={procedure.id}
                id={procedure.id}
                name={procedure.name}
                isSelected={procedure.id === selected}
                isRunning={procedure.id === running}
                problems={faulty.filter((other) => other === procedure).length}
                {...tagsOf(procedure, draft, saved.draft, isBasic)}
              />
            ))}
        </ul>
        {deleted.length > 0 && (
          <details className="group border-t pt-2" open={deleted.some(({ id }) => id === selected) || undefined}>
            <summary className="flex min-h-7 items-center gap-1 rounded-md px-1 text-[13px] text-muted -outline-offset-2">
              <ChevronRight className="size-3.5 group-open:rotate-90" />
              {t.deletedList({ count: deleted.length })}
            </summary>
            <ul>
              {deleted.map(({ id, name }) => (
                <li key={id}>
                  <ProcedureLink
                    id={id}
                    aria-current={id === selected || undefined}
                    className={clsx(row, "truncate text-muted")}
                  >
                    {name || t.untitled}
                  </ProcedureLink>
                </li>
              ))}
            </ul>
          </details>
        )}
      </div>
    </nav>
  );
}

type RowProps = TagValues & { id: string; name: string; isSelected: boolean; isRunning: boolean; problems: number };

// Its props are all plain values, so typing in one procedure draws none of the other rows again.
const Row = memo(function Row({ id, name, isSelected, isRunning, problems, ...tags }: RowProps) {
  const t = useMessages("procedures");
  const ui = useMessages("ui");
  return (
    <li>
      <ProcedureLink id={id} aria-current={isSelected || undefined} className={row}>
        <span className="wrap-anywhere line-clamp-2 font-medium">{name || t.untitled}</span>
        <span className="mt-1 flex flex-wrap gap-1">
          <Tags {...tags} />
          {problems > 0 && <Badge tone="danger">{ui.problems({ count: problems })}</Badge>}
          {isRunning && (
            <Badge tone="success" icon={Play}>
              {t.running}
            </Badge>
          )}
        </span>
      </ProcedureLink>
    </li>
  );
});
