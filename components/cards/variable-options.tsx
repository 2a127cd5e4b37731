import type { Known } from "@/components/editor/template/step-scope";
import { useMessages } from "@/components/i18n/use-messages";
import { guessOption } from "./guess-option";
import { ItemFields, type Source } from "./item-fields";
import { ListPicker } from "./list-picker";
import { listsAmong } from "./sample-lists";

type Props = { options: Source; onChange: (options: Source) => void; path: string; known: Known };

/** In a procedure, the list is one that an earlier step fetched or made. */
export function VariableOptions({ options, onChange, path, known }: Props) {
  const t = useMessages("cards").options;
  const list = listsAmong(known.variables).find(({ from }) => from === options.from);
  return (
    <div className="panel space-y-3 p-3">
      <ListPicker
        label={t.list}
        path={`${path}.from`}
        value={options.from}
        known={known}
        onChange={(from, picked) => onChange(picked ? guessOption(picked) : { ...options, from })}
      />
      {options.from && <ItemFields options={options} onChange={onChange} path={path} list={list} />}
    </div>
  );
}
