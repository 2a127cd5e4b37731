import { use } from "react";
import { useToolResults } from "@/components/cards/use-samples";
import { useMessages } from "@/components/i18n/use-messages";
import { MenuItem, MenuLabel } from "@/components/ui/menu";
import { isFields } from "@/lib/definition/fields";
import { keptVariables } from "@/lib/definition/procedures/variables";
import { asText } from "@/lib/definition/template/render";
import { useDraft } from "../use-draft";
import { type KnownVariable, StepScope } from "./step-scope";

type Entry = KnownVariable;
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
  const { variables, procedures } = useDraft().draft;
  return {
    own: variables.filter(({ name }) => name).map(({ name }) => ({ name })),
    saved: keptVariables(procedures)
      .filter(Boolean)
      .map((name) => ({ name })),
    builtIn: entriesOf(t.names),
    results: useToolResults().variables,
  };
}

/** All that can be read here: what earlier steps gave a value to, then the rest. */
export function useReadable(): Entry[] {
  const own = use(StepScope)?.variables ?? [];
  const shared = Object.values(useSharedVariables()).flat();
  return [...own, ...shared.filter(({ name }) => !own.some((variable) => variable.name === name))];
}

/** A short value that the variable was seen to hold. */
export const sampleText = ({ sample }: Entry) => (typeof sample === "object" ? "" : asText(sample).slice(0, 30));

/** For a list of records, the total of each of their numbers. */
function totalsOf({ name, sample }: Entry, total: (values: { field: string }) => string): Entry[] {
  const [first] = Array.isArray(sample) ? sample : [];
  return Object.entries(isFields(first) ? first : {})
    .filter(([field, value]) => typeof value === "number" && /^\w+$/.test(field) && !/(^|_)id$/.test(field))
    .map(([field]) => ({ name: `${name} | sum: "${field}"`, label: total({ field }) }));
}

export function VariableItems({ extraNames, onVariable, onFilter }: Props) {
  const t = useMessages("editorTemplate");
  const shared = useSharedVariables();
  const extras = extraNames.map((extra) => (typeof extra === "string" ? { name: extra } : extra));
  const here = [
    ...extras,
    ...(use(StepScope)?.variables ?? []).flatMap((entry) => [entry, ...totalsOf(entry, t.total)]),
  ];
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
  const named = new Map(entries.filter(({ name }) => name).map((entry) => [entry.name, entry]));
  if (named.size === 0) return null;
  return (
    <>
      <MenuLabel>{title}</MenuLabel>
      {[...named].map(([name, { label, ...entry }]) => (
        <MenuItem key={name} disabled={!onPick} onSelect={() => onPick?.(name)}>
          <span className="min-w-0 flex-1 truncate">{label || name}</span>
          {label && <code className="max-w-1/2 truncate text-muted text-xs">{name}</code>}
          {!label && (
            <span aria-hidden className="max-w-2/5 truncate text-muted text-xs empty:hidden">
              {sampleText(entry)}
            </span>
          )}
        </MenuItem>
      ))}
    </>
  );
}
