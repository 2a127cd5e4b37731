import type { ReactNode } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import type { Step } from "@/lib/definition/schema/procedure";
import { StepList } from "./step-list";
import { conditionText } from "./summary";

/** The steps that a decision, a loop or a tool holds. They stay in view while their holder is closed. */
export function NestedLists({ step, path }: { step: Step; path: string }) {
  const t = useMessages("proceduresSteps");
  const list = (key: string, label: string, steps: Step[], heading: ReactNode = label) => (
    <div key={key} className="border-t bg-canvas p-1.5 last:rounded-b-lg sm:pl-4">
      <p className="wrap-anywhere px-1.5 pt-0.5 font-medium text-[13px]">{heading}</p>
      <StepList label={label} steps={steps} path={`${path}.${key}`} />
    </div>
  );

  if (step.type === "tool") return step.onError && list("onError", t.tool.onError, step.onError);
  if (step.type === "each")
    return list("steps", t.each.steps, step.steps, t.each.heading({ as: step.as || "…", list: step.list || "…" }));
  if (step.type !== "branch") return null;
  return [
    ...step.cases.map(({ when, steps }, index) =>
      list(
        `cases.${index}.steps`,
        t.branch.case({ number: index + 1 }),
        steps,
        `${index === 0 ? t.branch.if : t.branch.elseIf} ${conditionText(when, t)}`,
      ),
    ),
    list("otherwise", t.branch.otherwise, step.otherwise ?? []),
  ];
}
