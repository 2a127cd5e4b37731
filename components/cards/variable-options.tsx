import type { KnownVariable } from "@/components/editor/template/step-scope";
import { VariablePicker } from "@/components/editor/template/variable-picker";
import { useMessages } from "@/components/i18n/use-messages";
import { ItemFields, type Source } from "./item-fields";
import { guessOption, listsAt } from "./sample-lists";

type Props = { options: Source; onChange: (options: Source) => void; path: string; variables: KnownVariable[] };

/** In a procedure, the list is one that an earlier step fetched. */
export function VariableOptions({ options, onChange, path, variables }: Props) {
  const t = useMessages("cards").options;
  const lists = variables.flatMap(({ name, sample }) => (Array.isArray(sample) ? listsAt(name, sample) : []));
  const listAt = (name: string) => lists.find(({ from }) => from === name);

  function pick(from: string) {
    const list = listAt(from);
    onChange(list ? guessOption(list) : { ...options, from });
  }

  return (
    <div className="panel space-y-3 p-3">
      <VariablePicker
        label={t.list}
        hint={lists.length === 0 && t.earlierHint}
        path={`${path}.from`}
        value={options.from}
        options={lists.map(({ from, length }) => ({ name: from, text: t.items({ name: from, count: length }) }))}
        onChange={pick}
      />
      {options.from && <ItemFields options={options} onChange={onChange} path={path} list={listAt(options.from)} />}
    </div>
  );
}
