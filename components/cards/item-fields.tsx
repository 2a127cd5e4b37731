import clsx from "clsx";
import { ListFilter, X } from "lucide-react";
import { ConditionEditor } from "@/components/conditions/condition";
import type { KnownVariable } from "@/components/editor/template/step-scope";
import { useReadable } from "@/components/editor/template/variable-items";
import { useMessages } from "@/components/i18n/use-messages";
import { blankComparison } from "@/components/procedures/steps/kinds";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { FieldGroup } from "@/components/ui/field";
import type { Options } from "@/lib/definition/schema/action";
import { resolveOptions } from "@/lib/engine/gate/resolve-options";
import type { Option } from "@/lib/protocol/parts";
import { guessOption } from "./guess-option";
import { entryVariables, type SampleList } from "./sample-lists";
import { TemplateField } from "./template-field";
import { useSampleScope } from "./use-samples";

export type Source = Exclude<Options, unknown[]>;
type Props = { options: Source; onChange: (options: Source) => void; path: string; list?: SampleList };

/** Which entries of a list are offered, and how each becomes an option. */
export function ItemFields({ options, onChange, path, list }: Props) {
  const t = useMessages("cards").options;
  const scope = useSampleScope();
  const details = entryVariables(list);
  const template = (key: keyof Option) => ({
    label: t[key],
    path: `${path}.${key}`,
    extraNames: details,
    value: options[key] ?? "",
    onChange: (text: string) => onChange({ ...options, [key]: text }),
  });

  const looks = (label: string) =>
    new Set(resolveOptions({ ...options, label }, scope).map(({ label, description }) => `${label}\n${description}`));
  const proposed = list && guessOption(list).label;
  const isAmbiguous = proposed !== undefined && looks(options.label).size < looks(proposed).size;
  return (
    <>
      <TemplateField {...template("label")} multiline rows={1} hint={t.itemHint} />
      {isAmbiguous && (
        <Callout tone="warning">
          <p>{t.lookAlike}</p>
          <Button size="sm" className="mt-2" onClick={() => onChange({ ...options, label: proposed })}>
            {t.tellApart}
          </Button>
        </Callout>
      )}
      <TemplateField {...template("value")} />
      <TemplateField {...template("description")} optional />
      <Filter options={options} onChange={onChange} path={path} details={details} />
    </>
  );
}

function Filter({ options, onChange, path, details }: Props & { details: KnownVariable[] }) {
  const t = useMessages("cards").options;
  const readable = useReadable();
  const { where } = options;
  return (
    <FieldGroup label={t.where} hint={!where && t.whereHint}>
      <div className={clsx("space-y-2", where && "border-l-2 pl-3")}>
        {where && (
          <ConditionEditor
            condition={where}
            path={`${path}.where`}
            only={[...details, ...readable]}
            onChange={(changed) => onChange({ ...options, where: changed })}
          />
        )}
        <Button
          size="sm"
          icon={where ? X : ListFilter}
          onClick={() => onChange({ ...options, where: where ? undefined : blankComparison() })}
        >
          {where ? t.offerAll : t.offerSome}
        </Button>
      </div>
    </FieldGroup>
  );
}
