import { useMessages } from "@/components/i18n/use-messages";
import { MenuItem, MenuLabel } from "@/components/ui/menu";
import { useDraft } from "../use-draft";
import { messages } from "./messages";

type Entry = { name: string; label?: string };
export type ExtraName = string | Entry;

type Props = {
  extraNames: readonly ExtraName[];
  onVariable: (name: string) => void;
  /** Absent unless the cursor is at a variable. */
  onFilter?: (filter: string) => void;
};

const entriesOf = (labels: Record<string, string>) => Object.entries(labels).map(([name, label]) => ({ name, label }));

export function VariableItems({ extraNames, onVariable, onFilter }: Props) {
  const t = useMessages(messages);
  const { draft } = useDraft();
  const extras = extraNames.map((extra) => (typeof extra === "string" ? { name: extra } : extra));
  const results = draft.tools.map((tool) => ({ name: `results.${tool.id}`, label: tool.label }));
  return (
    <>
      <Group title={t.here} entries={extras} onPick={onVariable} />
      <Group title={t.own} entries={draft.variables} onPick={onVariable} />
      <Group title={t.builtIn} entries={entriesOf(t.names)} onPick={onVariable} />
      <Group title={t.results} entries={results} onPick={onVariable} />
      <Group title={t.filters} entries={entriesOf(t.formats)} onPick={onFilter} />
    </>
  );
}

function Group({ title, entries, onPick }: { title: string; entries: Entry[]; onPick?: (name: string) => void }) {
  const named = new Map(entries.filter(({ name }) => name).map(({ name, label }) => [name, label]));
  if (named.size === 0) return null;
  return (
    <>
      <MenuLabel>{title}</MenuLabel>
      {[...named].map(([name, label]) => (
        <MenuItem key={name} disabled={!onPick} onSelect={() => onPick?.(name)}>
          <span className="min-w-0 flex-1 truncate">{label || name}</span>
          {label && <code className="max-w-1/2 truncate text-muted text-xs">{name}</code>}
        </MenuItem>
      ))}
    </>
  );
}
