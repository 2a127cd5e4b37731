import { Plus } from "lucide-react";
import { use } from "react";
import { StepScope } from "@/components/editor/template/step-scope";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { FieldGroup } from "@/components/ui/field";
import type { Detail } from "@/lib/definition/schema/action";
import type { CardInput } from "./card-inputs";
import { guessOption } from "./guess-option";
import { ListPicker } from "./list-picker";
import { RowList } from "./row-list";
import { entryVariables, listsAmong, type SampleList } from "./sample-lists";
import { TemplateField } from "./template-field";
import { useToolResults } from "./use-samples";

type Props<Value> = { value: Value; onChange: (value: Value) => void; path: string; inputs: CardInput[] };

/** The lines of a confirm, in the admin's words. */
export function DetailsEditor({ value: details, onChange, path, inputs }: Props<Detail[]>) {
  const t = useMessages("cards").details;
  const isStep = use(StepScope) !== null;
  return (
    <FieldGroup
      label={t.title}
      hint={details.length === 0 && (isStep ? t.empty : t.automatic)}
      error={useProblem(path, { exact: true })}
    >
      <div className="space-y-3">
        <RowList rows={details} onChange={onChange} titleOf={t.group}>
          {(detail, index, change) => (
            <DetailRow value={detail} onChange={change} path={`${path}.${index}`} inputs={inputs} />
          )}
        </RowList>
        <Button size="sm" icon={Plus} onClick={() => onChange([...details, { label: "", value: "" }])}>
          {t.add}
        </Button>
      </div>
    </FieldGroup>
  );
}

function DetailRow({ value: detail, onChange, path, inputs }: Props<Detail>) {
  const { details: t, options } = useMessages("cards");
  const results = useToolResults();
  const known = use(StepScope) ?? results;
  const list = listsAmong(known.variables).find(({ from }) => from === detail.from);
  const repeats = detail.from !== undefined;
  const template = (key: "label" | "value") => ({
    label: t[key],
    placeholder: t.examples[key],
    path: `${path}.${key}`,
    extraNames: [...(repeats ? entryVariables(list) : []), ...inputs],
    value: detail[key],
    onChange: (text: string) => onChange({ ...detail, [key]: text }),
  });

  /** A blank line starts out reading as the options that the customer picked did. */
  function pick(from: string, picked?: SampleList) {
    const { shownAs } = known.variables.find(({ name }) => name === from) ?? {};
    // In a list of picks, `key` is only a position.
    const proposed = shownAs?.includes("{{key}}") ? undefined : shownAs;
    onChange({ ...detail, from, value: detail.value || proposed || (picked ? guessOption(picked).label : "") });
  }

  return (
    <>
      <TemplateField {...template("label")} />
      <TemplateField {...template("value")} />
      <div className="col-span-full">
        <Checkbox
          label={t.repeats}
          checked={repeats}
          onCheckedChange={(isOn) => onChange({ ...detail, from: isOn ? "" : undefined })}
        />
      </div>
      {repeats && (
        <ListPicker
          label={options.list}
          path={`${path}.from`}
          value={detail.from ?? ""}
          known={known}
          onChange={pick}
        />
      )}
    </>
  );
}
