import { ArrowDown, ArrowUp, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { IconButton } from "@/components/ui/button";
import { toast } from "@/components/ui/toast";

type Props<Row> = {
  rows: Row[];
  onChange: (rows: Row[]) => void;
  titleOf: (values: { number: number }) => string;
  children: (row: Row, index: number, change: (row: Row) => void) => ReactNode;
};

const moved = <Item,>(list: Item[], from: number, to: number) =>
  list.toSpliced(from, 1).toSpliced(to, 0, ...list.slice(from, from + 1));

/** A card's options or fields, which can be reordered, and removed with a way back. */
export function RowList<Row>({ rows, onChange, titleOf, children }: Props<Row>) {
  const t = useMessages("cards");
  // Rows have no ids, so these keys move with them, and so does the keyboard's focus.
  const [known, setKeys] = useState<number[]>([]);
  const keys = rows.map((_, index) => known[index] ?? Math.max(0, ...known) + 1 + index);
  // Undo reads the newest rows from here, so that it keeps whatever was typed after the removal.
  const latest = useRef({ rows, onChange });
  useEffect(() => {
    latest.current = { rows, onChange };
  });

  function move(from: number, to: number) {
    setKeys(moved(keys, from, to));
    onChange(moved(rows, from, to));
  }

  function remove(row: Row, index: number) {
    setKeys(keys.toSpliced(index, 1));
    onChange(rows.toSpliced(index, 1));
    const undo = () => latest.current.onChange(latest.current.rows.toSpliced(index, 0, row));
    toast(t.removed({ name: titleOf({ number: index + 1 }) }), { undo });
  }

  return rows.map((row, index) => {
    const title = titleOf({ number: index + 1 });
    return (
      <fieldset key={keys[index]} aria-label={title} className="panel @container min-w-0 px-3 pt-1.5 pb-3">
        <div className="-mr-1.5 flex items-center">
          <span className="flex-1 font-medium text-muted text-xs">{title}</span>
          <IconButton
            icon={ArrowUp}
            size="sm"
            label={t.up({ name: title })}
            disabled={index === 0}
            onClick={() => move(index, index - 1)}
          />
          <IconButton
            icon={ArrowDown}
            size="sm"
            label={t.down({ name: title })}
            disabled={index === rows.length - 1}
            onClick={() => move(index, index + 1)}
          />
          <IconButton icon={Trash2} size="sm" label={t.remove({ name: title })} onClick={() => remove(row, index)} />
        </div>
        <div className="grid @sm:grid-cols-2 gap-3">
          {children(row, index, (changed) => onChange(rows.with(index, changed)))}
        </div>
      </fieldset>
    );
  });
}
