import { use } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { MenuItem, MenuLabel } from "@/components/ui/menu";
import { keptVariables } from "@/lib/definition/procedures/variables";
import { useDraft } from "../use-draft";
import { StepScope } from "./step-scope";

type Entry = { name: string; label?: string };
export type ExtraName = string | Entry;

type Props = {
  extraNames: readonly ExtraName[];
  onVariable: (name: string) => void;
  /** Absent unless the cursor is at a variable. */
  onFilter?: (filter: string) => void;
};

const entriesOf = (labels: Record<string, string>) => Object.entries(labels).map(([name, label]) => ({ name, label }));

/** The variables that any text of the agent can read. */
export function useSharedVariables(): Record<"own" | "saved" | "builtIn" | "results", Entry[]> {
  const t = useMessages("editorTemplate");
  const { variables, procedures, tools } = useDraft().draft;
  return {
    own: variables.filter(({ name }) => name).map(({ name }) => ({ name })),
    saved: keptVariables(procedures)
      .filter(Boolean)
      .map((name) => ({ name })),
    builtIn: entriesOf(t.names),
    results: tools.map((tool) => ({ name: `results.${tool.id}`, label: tool.label })),
  };
}

export function VariableItems({ extraNames, onVariable, onFilter }: Props) {
  const t = useMessages("editorTemplate");
  const shared = useSharedVariables();
  const extras = extraNames.map((extra) => (typeof extra === "string" ? { name: extra } : extra));
  const here = [...extras, ...(use(StepScope)?.variables ?? [])];
  const rest = (entries: Entry[]) => entries.filter(({ name }) => !here.some((entry) => entry.name === name));
  return (
    <>
      <Group title={t.here} entries={here} onPick={onVariable} />
      <Group title={t.own} entries={rest(shared.own)} onPick={onVariable} />
      <Group title={t.saved} entries={rest(shared.saved)} onPick={onVariable} />
      <Group title={t.builtIn} entries={shared.builtIn} onPick={onVariable} />
      <Group title={t.results} entries={rest(shared.results)} onPick={onVariable} />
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
