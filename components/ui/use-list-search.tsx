import { useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { wordsOf } from "@/lib/language/text";
import { Input } from "./input";

const SEARCH_FROM = 9;

/** The items that have every typed word, and the box to type them in, which a short list goes without. */
export function useListSearch<Item>(label: string, items: Item[], textsOf: (item: Item) => unknown[]) {
  const t = useMessages("ui");
  const [typed, setTyped] = useState("");
  const words = wordsOf(typed);
  function matches(item: Item) {
    const text = wordsOf(textsOf(item).join(" ")).join(" ");
    return words.every((word) => text.includes(word));
  }
  const found = words.length > 0 ? items.filter(matches) : items;
  const box = (items.length >= SEARCH_FROM || typed !== "") && (
    <div>
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <p aria-live="polite" className="text-[13px] text-muted not-empty:mt-2">
        {found.length === 0 && t.noMatches}
      </p>
    </div>
  );
  return { found, box };
}
