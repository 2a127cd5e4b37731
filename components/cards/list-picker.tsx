import type { Known } from "@/components/editor/template/step-scope";
import { VariablePicker } from "@/components/editor/template/variable-picker";
import { useMessages } from "@/components/i18n/use-messages";
import { MissingSamples } from "./missing-samples";
import { listsAmong, type SampleList } from "./sample-lists";

type Props = {
  label: string;
  path: string;
  value: string;
  known: Pick<Known, "variables" | "calls">;
  onChange: (from: string, list?: SampleList) => void;
};

/** One of the lists that the samples show, with a way to load those that are missing. */
export function ListPicker({ known, onChange, ...field }: Props) {
  const t = useMessages("cards").options;
  const lists = listsAmong(known.variables);
  return (
    <div className="col-span-full space-y-2">
      <VariablePicker
        {...field}
        hint={lists.length === 0 && (known.calls.length > 0 ? t.listHint : t.earlierHint)}
        options={lists.map(({ from, length }) => ({ name: from, text: t.items({ name: from, count: length }) }))}
        onChange={(name) =>
          onChange(
            name,
            lists.find(({ from }) => from === name),
          )
        }
      />
      <MissingSamples calls={known.calls} />
    </div>
  );
}
