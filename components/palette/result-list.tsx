import { useRouter } from "next/navigation";
import { useLayoutEffect, useRef } from "react";
import { revealField } from "@/components/editor/publish/reveal-problem";
import { useMessages } from "@/components/i18n/use-messages";
import { MAX_RESULTS, type Result } from "./search";

/** What ties the list to the search box, which keeps the focus and moves through the options. */
export type Box = {
  typed: string;
  listId: string;
  activeId?: string;
  setActiveId: (id?: string) => void;
  onClose: () => void;
};

type Props = Box & { results: Result[]; isLoading: boolean };

export function ResultList({ results, isLoading, typed, listId, activeId, setActiveId, onClose }: Props) {
  const t = useMessages("palette");
  const ui = useMessages("ui");
  const router = useRouter();
  const list = useRef<HTMLDivElement>(null);
  const best = results[0];
  const counted = results.length < MAX_RESULTS ? t.count : t.first;

  // Other words, or a better match, start from the top again.
  useLayoutEffect(() => {
    list.current?.scrollTo(0, 0);
    setActiveId(list.current?.firstElementChild?.id);
  }, [typed, best?.href, best?.field]);

  function open({ href, field, match }: Result) {
    onClose();
    if (href !== location.pathname + location.search) router.push(href);
    if (field) revealField(href, field, match);
  }

  return (
    <div>
      <div
        ref={list}
        id={listId}
        role="listbox"
        tabIndex={-1}
        aria-label={t.results}
        hidden={!best}
        className="-mx-2 max-h-[min(26rem,50dvh)] overflow-y-auto"
      >
        {results.map((result, index) => {
          const id = `${listId}-${index}`;
          return (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the search box takes the keys.
            // biome-ignore lint/a11y/useFocusableInteractive: the search box keeps the focus.
            <div
              key={id}
              id={id}
              role="option"
              aria-selected={id === activeId}
              className="cursor-pointer rounded-md px-2 pointer-coarse:py-2.5 py-1.5 aria-selected:bg-accent-soft"
              onMouseDown={(event) => event.preventDefault()}
              onPointerMove={() => setActiveId(id)}
              onClick={() => open(result)}
            >
              <div className="flex items-baseline justify-between gap-3">
                <span className="truncate font-medium">{result.name}</span>
                <span className="shrink-0 text-muted text-xs">{result.where}</span>
              </div>
              {result.excerpt && <div className="truncate text-[13px] text-muted">{result.excerpt}</div>}
            </div>
          );
        })}
      </div>
      <p role="status" className="wrap-anywhere pt-2 text-muted text-xs">
        {isLoading ? ui.loading : best ? counted({ count: results.length }) : t.nothing({ typed })}
      </p>
    </div>
  );
}
