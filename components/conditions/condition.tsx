import { Plus, X } from "lucide-react";
import type { KnownVariable } from "@/components/editor/template/step-scope";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { blankComparison } from "@/components/procedures/steps/kinds";
import { Button, IconButton } from "@/components/ui/button";
import { Segmented } from "@/components/ui/choice";
import { FieldError } from "@/components/ui/field";
import type { Condition } from "@/lib/definition/schema/procedure";
import { LeafEditor } from "./comparison";

type Join = "all" | "any";
type Props = {
  condition: Condition;
  path: string;
  /** Where no model judges the condition: all the variables that it can compare. */
  only?: KnownVariable[];
  onChange: (condition: Condition) => void;
};

/** A group of one is just that condition. */
function group(join: Join, parts: Condition[]): Condition {
  if (parts.length < 2) return parts[0] ?? blankComparison();
  return join === "all" ? { all: parts } : { any: parts };
}

/**
 * `within` is how the enclosing group joins its parts. Adding to a condition inside it starts a group of the other
 * kind.
 */
export function ConditionEditor({ condition, path, only, onChange, within }: Props & { within?: Join }) {
  const t = useMessages("proceduresSteps").condition;
  const ui = useMessages("ui");
  const error = useProblem(path, { exact: true });
  const add = (join: Join, parts: Condition[]) => (
    <Button
      key={join}
      size="sm"
      variant="ghost"
      icon={Plus}
      onClick={() => onChange(group(join, [...parts, blankComparison()]))}
    >
      {t.add[join]}
    </Button>
  );

  if ("op" in condition || "question" in condition) {
    return (
      <div className="space-y-2">
        <LeafEditor leaf={condition} path={path} only={only} onChange={onChange} />
        <FieldError message={error} />
        <div className="-ml-2 flex flex-wrap">
          {(["all", "any"] as const).filter((join) => join !== within).map((join) => add(join, [condition]))}
        </div>
      </div>
    );
  }

  const [join, parts] = "all" in condition ? (["all", condition.all] as const) : (["any", condition.any] as const);
  return (
    <div className="space-y-3">
      <Segmented
        label={t.join}
        value={join}
        options={[
          { value: "all", label: t.all },
          { value: "any", label: t.any },
        ]}
        onChange={(chosen) => onChange(group(chosen, parts))}
      />
      {parts.map((part, index) => {
        const title = t.part({ number: index + 1 });
        return (
          <fieldset key={title} aria-label={title} className="relative min-w-0 border-l-2 pl-3">
            <IconButton
              icon={X}
              size="sm"
              label={ui.remove({ name: title })}
              className="absolute top-0 -right-1.5 z-1"
              onClick={() => onChange(group(join, parts.toSpliced(index, 1)))}
            />
            <p className="mb-2 pt-1 font-medium text-muted text-xs">{title}</p>
            <ConditionEditor
              only={only}
              within={join}
              condition={part}
              path={`${path}.${join}.${index}`}
              onChange={(changed) => onChange(group(join, parts.with(index, changed)))}
            />
          </fieldset>
        );
      })}
      <FieldError message={error} />
      <div className="-ml-2">{add(join, parts)}</div>
    </div>
  );
}
