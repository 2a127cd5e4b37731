import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Disclosure } from "@/components/trace/disclosure";
import { Button, IconButton } from "@/components/ui/button";
import { FieldError } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { Textarea } from "@/components/ui/textarea";
import { entriesOf } from "./pick-field";

const ROWS_AT_ONCE = 20;

const fresh = { text: "", number: 0, boolean: true, fields: {}, list: [], empty: null };
type Kind = keyof typeof fresh;

function kindOf(value: unknown): Kind {
  if (value === null || value === undefined) return "empty";
  if (typeof value === "object") return Array.isArray(value) ? "list" : "fields";
  return typeof value === "number" ? "number" : typeof value === "boolean" ? "boolean" : "text";
}

type Props = {
  /** The value's name, for screen readers. */
  name: string;
  value: unknown;
  onChange: (value: unknown) => void;
  depth?: number;
  /** The controls of the row that holds it. */
  before?: ReactNode;
  after?: ReactNode;
};

/** Any JSON value, edited as named fields and lists. */
export function ValueEditor({ name, value, onChange, depth = 0, before, after }: Props) {
  const t = useMessages("testingEditor").value;
  const kind = kindOf(value);
  const box = "min-w-0 flex-1 basis-36";
  const size = typeof value === "object" && value !== null ? Object.keys(value).length : 0;
  // A long response would otherwise draw thousands of boxes.
  const [startsOpen] = useState(size === 0 || (depth < 3 && JSON.stringify(value).length < 300));
  const rows = typeof value === "object" && value !== null && (
    <Rows key={kind} value={value} depth={depth} onChange={onChange} />
  );
  return (
    <div className="space-y-1.5">
      <div className="flex items-start gap-1">
        <div className="flex min-w-0 flex-1 flex-wrap items-start gap-1.5">
          {before}
          <Select
            aria-label={t.kindOf({ name })}
            className="w-28"
            value={kind}
            onChange={({ target }) => onChange(fresh[target.value as Kind])}
          >
            {entriesOf(t.kinds).map(([one, label]) => (
              <option key={one} value={one}>
                {label}
              </option>
            ))}
          </Select>
          {typeof value === "string" && (
            <Textarea
              aria-label={t.valueFor({ name })}
              rows={1}
              className={box}
              value={value}
              onChange={({ target }) => onChange(target.value)}
            />
          )}
          {typeof value === "number" && (
            <Input
              aria-label={t.valueFor({ name })}
              type="number"
              step="any"
              className={box}
              defaultValue={value}
              onChange={({ target }) => onChange(target.valueAsNumber || 0)}
            />
          )}
          {typeof value === "boolean" && (
            <Select
              aria-label={t.valueFor({ name })}
              className={box}
              value={`${value}`}
              onChange={() => onChange(!value)}
            >
              <option value="true">{t.yes}</option>
              <option value="false">{t.no}</option>
            </Select>
          )}
        </div>
        {after}
      </div>
      {rows && depth > 0 ? (
        <Disclosure open={startsOpen} summary={t.holds({ count: size })}>
          {rows}
        </Disclosure>
      ) : (
        rows
      )}
    </div>
  );
}

type Row = { id: number; name: string; value: unknown };

/** Rows are kept here because an object cannot hold a name that is still empty or repeated. */
function Rows({ value, depth, onChange }: { value: object; depth: number; onChange: (value: object) => void }) {
  const t = useMessages("testingEditor").value;
  const { more, remove } = useMessages("ui");
  const isList = Array.isArray(value);
  const [rows, setRows] = useState<Row[]>(() =>
    Object.entries(value).map(([name, inner], id) => ({ id, name, value: inner })),
  );
  const [shown, setShown] = useState(ROWS_AT_ONCE);

  function set(next: Row[]) {
    setRows(next);
    const named = next.flatMap((row) => (row.name ? [[row.name, row.value]] : []));
    onChange(isList ? next.map((row) => row.value) : Object.fromEntries(named));
  }
  function add() {
    const last = rows.at(-1);
    // A new list item starts as a copy of the last one, since items are mostly alike.
    set([...rows, { id: (last?.id ?? 0) + 1, name: "", value: isList && last ? last.value : "" }]);
    setShown(shown + 1);
  }

  return (
    <div className="space-y-4 border-l pl-2 sm:space-y-1.5 sm:pl-3">
      {rows.slice(0, shown).map((row, index) => {
        const name = isList ? t.item({ number: index + 1 }) : row.name || t.field({ number: index + 1 });
        const isRepeated = !isList && row.name && rows.findLastIndex((other) => other.name === row.name) !== index;
        const nameBox = (
          <Input
            aria-label={t.nameOf({ number: index + 1 })}
            placeholder={t.name}
            className="max-w-40 flex-1 basis-24 font-mono sm:text-xs"
            autoCapitalize="none"
            value={row.name}
            onChange={({ target }) => set(rows.with(index, { ...row, name: target.value }))}
          />
        );
        return (
          <div key={row.id}>
            <ValueEditor
              name={name}
              depth={depth + 1}
              value={row.value}
              onChange={(inner) => set(rows.with(index, { ...row, value: inner }))}
              before={isList ? <span className="py-2 text-muted tabular-nums">{index + 1}.</span> : nameBox}
              after={<IconButton icon={X} label={remove({ name })} onClick={() => set(rows.toSpliced(index, 1))} />}
            />
            <FieldError message={isRepeated ? t.repeated : undefined} />
          </div>
        );
      })}
      {rows.length > shown ? (
        <Button size="sm" variant="ghost" onClick={() => setShown(shown + ROWS_AT_ONCE)}>
          {more}
        </Button>
      ) : (
        <Button size="sm" variant="ghost" icon={Plus} onClick={add}>
          {isList ? t.addItem : t.addField}
        </Button>
      )}
    </div>
  );
}
