import { comparisonsIn, questionsIn } from "@/lib/definition/procedures/walk-steps";
import type { StepOf } from "@/lib/definition/schema/procedure";
import { render } from "@/lib/definition/template/render";
import { consultModel } from "@/lib/engine/consult-model";
import { toTeam } from "@/lib/engine/phrases";
import { holds } from "@/lib/engine/procedures/conditions";
import { giveUp } from "@/lib/engine/procedures/finish";
import { descend, type StepResult } from "@/lib/engine/procedures/position";
import type { Task } from "@/lib/engine/procedures/task";
import { buildScope } from "@/lib/engine/scope";
import type { Running, Turn } from "@/lib/engine/turn";

export async function* runBranch(turn: Turn, task: Task, { cases }: StepOf<"branch">): Running<StepResult> {
  const scope = buildScope(turn);
  const answers = new Map<string, boolean>();
  const verdicts = () => cases.map(({ when }) => holds(when, scope, answers));

  // The model is asked only if a question stands before the first case that comparisons decide.
  const firstOpen = () => verdicts().findIndex((verdict) => verdict !== false);
  const first = firstOpen();
  const written = [...new Set(cases.slice(first).flatMap(({ when }) => questionsIn(when)))];
  if (first !== -1 && verdicts()[first] === undefined && written.length > 0) {
    const questions = written.map((question) => render(question, scope));
    const decided = yield* consultModel(turn, "decide", (model, context) => model.decide({ ...context, questions }));
    if (!decided) return giveUp(turn, task, toTeam(turn).undecided);
    for (const [index, question] of written.entries()) answers.set(question, decided[index] === true);
  }
  const chosen = firstOpen();
  const when = cases[chosen]?.when;
  if (when && verdicts()[chosen] === undefined) {
    const unread = comparisonsIn(when).filter((comparison) => holds(comparison, scope, answers) === undefined);
    return giveUp(turn, task, toTeam(turn).notCompared(unread.map(({ variable }) => variable)));
  }
  return descend(task, chosen === -1 ? "otherwise" : `cases.${chosen}.steps`);
}
