import type { Issue } from "@/components/api/api-error";
import { isUnder } from "@/components/editor/draft/locate";
import { useProblem, useProblems, useWarnings } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { FieldError } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import { walkSteps } from "@/lib/definition/procedures/walk-steps";
import type { StructuredProcedure } from "@/lib/definition/schema/procedure";
import { DragArea } from "./drag-area";
import { StepList } from "./step-list";
import { useStepEdits } from "./use-step-edits";
import { StepsContext } from "./use-steps";

export function StepsEditor({ procedure, at }: { procedure: StructuredProcedure; at: string }) {
  const t = useMessages("proceduresSteps");
  const paths = [...walkSteps(procedure.steps)].map(({ path }) => path);

  function byStep(issues: Issue[]) {
    const found = new Map<string, Issue[]>();
    for (const issue of issues) {
      const owner = paths.findLast((path) => isUnder(issue.path, `${at}.${path}`)) ?? "";
      found.set(owner, [...(found.get(owner) ?? []), issue]);
    }
    return found;
  }

  const steps = {
    ...useStepEdits(procedure),
    procedure,
    at,
    numbers: new Map(paths.map((path, index) => [path, index + 1])),
    problems: byStep(useProblems(at)),
    warnings: byStep(useWarnings(at)),
  };
  return (
    <Section title={t.title} description={paths.length === 0 ? t.empty : t.intro}>
      <StepsContext value={steps}>
        <DragArea>
          <StepList label={t.title} steps={procedure.steps} path="steps" />
        </DragArea>
      </StepsContext>
      <FieldError message={useProblem(`${at}.steps`, { exact: true })} />
    </Section>
  );
}
