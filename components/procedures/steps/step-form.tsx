import type { ReactElement } from "react";
import { CardBuilder } from "@/components/cards/card-builder";
import { useSamples } from "@/components/cards/use-samples";
import { type KnownVariable, StepScope } from "@/components/editor/template/step-scope";
import { useDraft } from "@/components/editor/use-draft";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { FieldError } from "@/components/ui/field";
import type { Step } from "@/lib/definition/schema/procedure";
import { AskEditor } from "./editors/ask";
import { BranchEditor } from "./editors/branch";
import { CallEditor, EndEditor, RetryEditor } from "./editors/flow";
import { HandoffEditor, SayEditor, SetEditor, TellEditor } from "./editors/texts";
import { ToolEditor } from "./editors/tool";
import { stepsBefore, variablesOf, yesNoChoices } from "./known-variables";
import { useSteps } from "./use-steps";

/** The open step's fields, which can pick from whatever is known by the time that it runs. */
export function StepForm({ step, path }: { step: Step; path: string }) {
  const t = useMessages("proceduresSteps");
  const { draft } = useDraft();
  const { procedure, at } = useSteps();
  const { samples: results } = useSamples();
  const yesNo = yesNoChoices(t.yes, t.no);
  const error = Object.entries(t.errorFields).map(([name, label]) => ({ name, label }));
  const variables: KnownVariable[] = [
    ...(path.includes(".onError.") ? error : []),
    ...variablesOf(stepsBefore(draft, procedure, path), results, yesNo),
  ];
  const samples = Object.fromEntries(
    variables.filter(({ sample }) => sample !== undefined).map(({ name, sample }) => [name, sample]),
  );
  return (
    <div className="@container space-y-4 border-t p-3">
      <p className="text-[13px] text-muted">{t.kinds[step.type].help}</p>
      <FieldError message={useProblem(`${at}.${path}`, { exact: true })} />
      <StepScope value={{ procedure: procedure.id, variables, samples }}>
        <Fields step={step} place={path} />
      </StepScope>
    </div>
  );
}

function Fields({ step, place }: { step: Step; place: string }): ReactElement {
  const { at, replace } = useSteps();
  const props = { place, path: `${at}.${place}`, onChange: (changed: Step) => replace(place, changed) };
  switch (step.type) {
    case "say":
      return <SayEditor step={step} {...props} />;
    case "tell":
      return <TellEditor step={step} {...props} />;
    case "ask":
      return <AskEditor step={step} {...props} />;
    case "card":
      return (
        <CardBuilder
          action={step.action}
          path={`${props.path}.action`}
          inputs={[]}
          onChange={(action) => props.onChange({ ...step, action })}
        />
      );
    case "tool":
      return <ToolEditor step={step} {...props} />;
    case "set":
      return <SetEditor step={step} {...props} />;
    case "append":
    case "each":
      return <div />;
    case "branch":
      return <BranchEditor step={step} {...props} />;
    case "call":
      return <CallEditor step={step} {...props} />;
    case "retry":
      return <RetryEditor step={step} {...props} />;
    case "handoff":
      return <HandoffEditor step={step} {...props} />;
    case "end":
      return <EndEditor step={step} {...props} />;
  }
}
