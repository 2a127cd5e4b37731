import { ArrowUp, Plus, Trash2 } from "lucide-react";
import { ConditionEditor } from "@/components/conditions/condition";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { Button, IconButton } from "@/components/ui/button";
import { FieldError } from "@/components/ui/field";
import { blankComparison } from "../kinds";
import { useSteps } from "../use-steps";
import type { EditorProps } from "./fields";

/** The cases' conditions. Their steps are listed below the form. */
export function BranchEditor({ step, path, place, onChange }: EditorProps<"branch">) {
  const t = useMessages("proceduresSteps").branch;
  const rows = useMessages("cards");
  const { shrink } = useSteps();
  const { cases } = step;
  return (
    <>
      {cases.map((item, index) => {
        const title = t.case({ number: index + 1 });
        const others = cases.toSpliced(index, 1);
        const remove = () =>
          shrink(place, { ...step, cases: others }, title, (now) =>
            now.type === "branch" ? { ...now, cases: now.cases.toSpliced(index, 0, item) } : now,
          );
        return (
          <fieldset key={title} aria-label={title} className="panel min-w-0 px-3 pt-1.5 pb-3">
            <div className="-mr-1.5 flex items-center">
              <span className="flex-1 font-medium text-muted text-xs">{title}</span>
              {index > 0 && (
                <IconButton
                  icon={ArrowUp}
                  size="sm"
                  label={rows.up({ name: title })}
                  onClick={() => onChange({ ...step, cases: others.toSpliced(index - 1, 0, item) })}
                />
              )}
              <IconButton icon={Trash2} size="sm" label={rows.remove({ name: title })} onClick={remove} />
            </div>
            <ConditionEditor
              condition={item.when}
              path={`${path}.cases.${index}.when`}
              onChange={(when) => onChange({ ...step, cases: cases.with(index, { ...item, when }) })}
            />
          </fieldset>
        );
      })}
      <div>
        <Button
          size="sm"
          icon={Plus}
          onClick={() => onChange({ ...step, cases: [...cases, { when: blankComparison(), steps: [] }] })}
        >
          {t.add}
        </Button>
        <FieldError message={useProblem(`${path}.cases`, { exact: true })} />
      </div>
    </>
  );
}
