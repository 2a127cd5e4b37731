import { Plus } from "lucide-react";
import { use, useRef } from "react";
import { StepScope } from "@/components/editor/template/step-scope";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Segmented } from "@/components/ui/choice";
import { FieldError } from "@/components/ui/field";
import { MAX_OPTIONS, type Options } from "@/lib/definition/schema/action";
import type { Option } from "@/lib/protocol/parts";
import type { CardInput } from "./card-inputs";
import { RowList } from "./row-list";
import { TemplateField } from "./template-field";
import { ToolOptions } from "./tool-options";
import { VariableOptions } from "./variable-options";

type Props<Value> = { options: Value; onChange: (options: Value) => void; path: string; inputs: CardInput[] };

export function OptionsEditor({ options, onChange, path, inputs }: Props<Options>) {
  const t = useMessages("cards").options;
  const step = use(StepScope);
  // Remembers the other source's options (fixed, or from a tool), so that switching back restores them.
  const setAside = useRef<Options>(undefined);

  function switchTo(source: "fixed" | "tool") {
    const earlier = setAside.current;
    setAside.current = options;
    const blank = source === "fixed" ? [] : { from: "", value: "", label: "" };
    onChange(earlier && Array.isArray(earlier) === Array.isArray(blank) ? earlier : blank);
  }

  return (
    <div className="col-span-full space-y-3">
      <Segmented
        label={t.source}
        value={Array.isArray(options) ? "fixed" : "tool"}
        options={[
          { value: "fixed", label: t.fixed },
          { value: "tool", label: t.fromTool },
        ]}
        onChange={switchTo}
      />
      {Array.isArray(options) ? (
        <FixedOptions options={options} onChange={onChange} path={path} inputs={inputs} />
      ) : step ? (
        <VariableOptions options={options} onChange={onChange} path={path} known={step} />
      ) : (
        <ToolOptions options={options} onChange={onChange} path={path} />
      )}
    </div>
  );
}

function FixedOptions({ options, onChange, path, inputs }: Props<Option[]>) {
  const t = useMessages("cards").options;
  const error = useProblem(path, { exact: true });
  const accepted = inputs.flatMap((input) => input.options ?? []).map(({ value }) => value);
  // An option's value copies its label, unless the admin edited the value or it is one that the tool lists.
  const relabel = (option: Option, label: string): Option => {
    const follows = option.value === option.label && !accepted.includes(option.value);
    return { ...option, label, value: follows ? label : option.value };
  };
  return (
    <>
      <RowList rows={options} onChange={onChange} titleOf={t.group}>
        {(option, index, change) => (
          <>
            <TemplateField
              label={t.label}
              path={`${path}.${index}.label`}
              extraNames={inputs}
              value={option.label}
              onChange={(label) => change(relabel(option, label))}
            />
            <TemplateField
              label={t.value}
              path={`${path}.${index}.value`}
              extraNames={inputs}
              value={option.value}
              onChange={(value) => change({ ...option, value })}
            />
            <TemplateField
              optional
              className="col-span-full"
              label={t.description}
              path={`${path}.${index}.description`}
              extraNames={inputs}
              value={option.description ?? ""}
              onChange={(text) => change({ ...option, description: text || undefined })}
            />
          </>
        )}
      </RowList>
      <div>
        <Button
          size="sm"
          icon={Plus}
          disabled={options.length >= MAX_OPTIONS}
          onClick={() => onChange([...options, { value: "", label: "" }])}
        >
          {t.add}
        </Button>
        <FieldError message={error} />
      </div>
    </>
  );
}
