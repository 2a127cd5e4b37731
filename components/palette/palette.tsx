import { useQuery } from "@tanstack/react-query";
import { Search } from "lucide-react";
import { type KeyboardEvent as ReactKeyboardEvent, useEffect, useEffectEvent, useId, useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Dialog } from "@/components/ui/dialog";
import { Input } from "@/components/ui/input";
import { QueryBoundary } from "@/components/ui/query-boundary";

const isApple = () => /Mac|iPhone|iPad/.test(navigator.userAgent);

/** On a Mac, Ctrl+K deletes to the end of the line. With Shift, the Markdown editor deletes the whole line. */
const isShortcut = (event: KeyboardEvent) =>
  (event.metaKey || (event.ctrlKey && !isApple())) && !event.shiftKey && !event.altKey && /^k$/i.test(event.key);

/** The button that opens the search, and its shortcut. */
export function Palette() {
  const t = useMessages("palette");
  const [isOpen, setIsOpen] = useState(false);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!isShortcut(event) || event.defaultPrevented) return;
    event.preventDefault();
    // Going elsewhere from under another dialog would throw away what was typed in it.
    if (!event.repeat) setIsOpen(!isOpen && !document.querySelector("[role=dialog], dialog:modal"));
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return (
    <>
      <button
        type="button"
        aria-keyshortcuts={isApple() ? "Meta+K" : "Control+K"}
        className="flex h-9 shrink-0 items-center gap-2.5 rounded-md px-2.5 font-medium text-muted hover:bg-line/40 hover:text-ink lg:h-8"
        onClick={() => setIsOpen(true)}
      >
        <Search className="size-4" />
        <span className="max-lg:sr-only">{t.title}</span>
        <kbd aria-hidden className="ml-auto font-normal font-sans text-xs max-lg:hidden">
          {isApple() ? "⌘K" : "Ctrl K"}
        </kbd>
      </button>
      <Dialog open={isOpen} onOpenChange={setIsOpen} title={t.title}>
        <SearchBox onClose={() => setIsOpen(false)} />
      </Dialog>
    </>
  );
}

/** The box is here, and all else loads on demand, so that no letter typed meanwhile is lost. */
function SearchBox({ onClose }: { onClose: () => void }) {
  const t = useMessages("palette");
  const listId = useId();
  const [typed, setTyped] = useState("");
  const [activeId, setActiveId] = useState<string>();
  // Not `lazy`, whose failure to load would take down the page and what is typed in it.
  const code = useQuery({ queryKey: ["palette"], queryFn: () => import("./results"), staleTime: "static" });

  function onKeyDown(event: ReactKeyboardEvent) {
    const active = document.getElementById(activeId ?? "");
    if (!active || event.nativeEvent.isComposing || !/^(Enter|ArrowDown|ArrowUp)$/.test(event.key)) return;
    event.preventDefault();
    if (event.key === "Enter") return active.click();
    const next = event.key === "ArrowDown" ? active.nextElementSibling : active.previousElementSibling;
    next?.scrollIntoView({ block: "nearest" });
    setActiveId((next ?? active).id);
  }

  return (
    <>
      <Input
        role="combobox"
        aria-label={t.title}
        aria-autocomplete="list"
        aria-expanded={activeId !== undefined}
        aria-controls={listId}
        aria-activedescendant={activeId}
        autoComplete="off"
        autoCapitalize="none"
        enterKeyHint="go"
        maxLength={200}
        placeholder={t.placeholder}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={onKeyDown}
      />
      <QueryBoundary query={code}>
        {({ Results }) => <Results {...{ typed, listId, activeId, setActiveId, onClose }} />}
      </QueryBoundary>
    </>
  );
}
