import { type ReactNode, useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "./button";

type Props<Item> = { items: Item[]; count: number; children: (shown: Item[]) => ReactNode };

/** The start of a long list and a button for the rest, so that what follows it stays within reach. */
export function FirstFew<Item>({ items, count, children }: Props<Item>) {
  const t = useMessages("ui");
  const [isWhole, setIsWhole] = useState(false);
  const shown = isWhole ? items : items.slice(0, count);
  return (
    <div className="space-y-2">
      {children(shown)}
      {shown.length < items.length && (
        <Button size="sm" onClick={() => setIsWhole(true)}>
          {t.showRest({ count: items.length - shown.length })}
        </Button>
      )}
    </div>
  );
}
