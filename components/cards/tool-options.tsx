import { useDraft } from "@/components/editor/use-draft";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { Callout } from "@/components/ui/callout";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { guessOption } from "./guess-option";
import { ItemFields, type Source } from "./item-fields";
import { listsIn, type SampleList, toolOfSource } from "./sample-lists";
import { SampleLoader } from "./sample-loader";
import { useSamples } from "./use-samples";

type Props = { options: Source; onChange: (options: Source) => void; path: string };

export function ToolOptions({ options, onChange, path }: Props) {
  const { options: t, target } = useMessages("cards");
  const { draft } = useDraft();
  const { samples } = useSamples();
  const error = useProblem(`${path}.from`);
  const tool = draft.tools.find(({ id }) => id === toolOfSource(options.from));
  const listsOf = (id: string) => listsIn(id, samples[id]);
  const lists = tool ? listsOf(tool.id) : [];
  const list = lists.find(({ from }) => from === options.from);

  function pickTool(id: string) {
    const [first] = listsOf(id);
    onChange(first ? guessOption(first) : { from: `results.${id}`, value: "", label: "" });
  }

  /** A sample fills in what is blank, and never replaces what the admin wrote. */
  function adopt([first]: SampleList[]) {
    if (first && !options.value && !options.label) onChange({ ...options, ...guessOption(first) });
  }

  const listName = (from: string) => from.slice(`results.${tool?.id}`.length).replace(/^\./, "") || t.whole;

  if (draft.tools.length === 0 && !options.from) return <Callout tone="warning">{t.noTools}</Callout>;
  return (
    <div className="panel space-y-3 p-3">
      <Field label={t.tool} hint={t.toolHint} error={options.from ? undefined : error}>
        <Select value={tool?.id ?? ""} onChange={(event) => pickTool(event.target.value)}>
          <option value="" disabled>
            {target.choose}
          </option>
          {draft.tools.map(({ id, label }) => (
            <option key={id} value={id}>
              {label || id}
            </option>
          ))}
        </Select>
      </Field>
      {tool && <SampleLoader key={tool.id} tool={tool} onLoaded={adopt} />}
      {options.from && (
        <>
          <Field label={t.list} hint={lists.length === 0 && t.listHint} error={error}>
            {lists.length > 0 ? (
              <Select
                value={options.from}
                onChange={(event) => {
                  const picked = lists.find(({ from }) => from === event.target.value);
                  if (picked) onChange(guessOption(picked));
                }}
              >
                {!list && <option value={options.from}>{listName(options.from)}</option>}
                {lists.map(({ from, length }) => (
                  <option key={from} value={from}>
                    {t.items({ name: listName(from), count: length })}
                  </option>
                ))}
              </Select>
            ) : (
              <Input
                value={options.from}
                maxLength={1000}
                spellCheck={false}
                onChange={(event) => onChange({ ...options, from: event.target.value })}
              />
            )}
          </Field>
          <ItemFields options={options} onChange={onChange} path={path} list={list} />
        </>
      )}
    </div>
  );
}
