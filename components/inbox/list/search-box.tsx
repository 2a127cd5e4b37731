import { Search } from "lucide-react";
import { useEffect, useRef } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Input } from "@/components/ui/input";
import type { View } from "@/lib/inbox/vocabulary";
import { currentPlace, go, usePlace } from "../place";
import { useShortcuts } from "../use-shortcuts";

const PAUSE_MS = 250;

/** A search starts in every conversation, and clearing it returns to the view that was open. */
export function SearchBox() {
  const t = useMessages("inboxList");
  const { q } = usePlace();
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const viewBefore = useRef<View>(undefined);
  useShortcuts({ "/": () => input.current?.select() });

  // Follows the address when it changes, as on Back. While the box has the focus, its own text is the newer one.
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = q;
  }, [q]);

  function search(text: string) {
    const now = currentPlace();
    if (text === now.q) return;
    if (now.q) return go({ q: text, view: text ? now.view : (viewBefore.current ?? now.view) }, "replaceState");
    viewBefore.current = now.view;
    go({ q: text, view: "all" });
  }

  return (
    <div className="relative">
      <Search className="pointer-events-none absolute top-2.5 left-2.5 size-4 text-muted" />
      <Input
        ref={input}
        type="search"
        aria-label={t.search}
        placeholder={t.searchHint}
        maxLength={200}
        className="pl-8"
        onKeyDown={({ key, currentTarget }) =>
          (key === "Enter" || (key === "Escape" && !currentTarget.value)) && currentTarget.blur()
        }
        onChange={({ target }) => {
          clearTimeout(timer.current);
          timer.current = setTimeout(search, PAUSE_MS, target.value.trim());
        }}
      />
    </div>
  );
}
