import { type Action, suppliedBy } from "@/lib/definition/schema/action";
import type { StepOf } from "@/lib/definition/schema/procedure";
import { digest } from "@/lib/engine/digest";
import { cardAnswers, noteAnswer } from "@/lib/engine/gate/card-answers";
import { renderCard } from "@/lib/engine/gate/render-card";
import { results } from "@/lib/engine/gate/results";
import { cardRejected } from "@/lib/engine/handoffs";
import { toTeam } from "@/lib/engine/phrases";
import { mentionedValues, slotsOfAction } from "@/lib/engine/procedures/card-slots";
import { giveUp } from "@/lib/engine/procedures/finish";
import { ended, next, type StepResult } from "@/lib/engine/procedures/position";
import { record, type Task, type Variables } from "@/lib/engine/procedures/task";
import { answerVariable, offerOptions } from "@/lib/engine/procedures/variable";
import { buildScope } from "@/lib/engine/scope";
import { pause, type Running, type Turn } from "@/lib/engine/turn";
import type { ModelCall } from "@/lib/protocol/history";
import type { ActionPart } from "@/lib/protocol/parts";

type CardStep = StepOf<"card">;

function optionsFor(action: Action, name: string) {
  if (action.type !== "form") return "options" in action ? action.options : undefined;
  return action.fields.find((field) => field.name === name && field.type === "select")?.options;
}

export async function* runCard(turn: Turn, task: Task, { action }: CardStep): Running<StepResult> {
  const scope = buildScope(turn);
  const mentioned = task.reask ? {} : mentionedValues(slotsOfAction(action, scope), task.opening ?? "", scope);
  const known = (name: string) => task.given[name] ?? scope.values[name] ?? mentioned[name];
  const prefill = Object.fromEntries(suppliedBy(action).map((name) => [name, known(name)]));
  const card = renderCard(action, scope, turn.state.sensitive, prefill);
  if (!card) return giveUp(turn, task, toTeam(turn).noOptions(action.message));
  if (action.type === "consent" && action.remember && turn.state.consents.includes(digest(card.message))) return next;
  for (const name of suppliedBy(action)) offerOptions(turn, task, name, optionsFor(action, name), card.multiple);

  // The card is recorded as a call, so that the model's history shows what is on the customer's screen.
  const call = turn.reply.addStepCall("show_card", { message: card.message, options: card.options });
  yield { type: "trace", event: { type: "card", cardId: card.id, kind: card.kind } };
  return pause(turn, call, card, { type: "step" });
}

export function resumeCard(
  turn: Turn,
  task: Task,
  { action }: CardStep,
  call: ModelCall,
  card: ActionPart,
): StepResult {
  if (card.status !== "accepted") {
    call.result = results.rejected;
    return action.onReject === "stop" ? cardRejected(turn, card) : ended("cancelled");
  }
  if (action.type === "consent" && action.remember) turn.state.consents.push(digest(card.message));

  const variables: Variables = {};
  call.result = { status: "success", body: "Accepted." };
  for (const answer of cardAnswers(card, action.type === "select" ? action.name : undefined)) {
    const { name, shown, given } = answer;
    variables[name] = answerVariable(turn, task, { name, options: optionsFor(action, name), shown }, given);
    delete task.given[answer.name];
    noteAnswer(turn.state, call, answer);
  }
  record(task, { answer: true, variables });
  return next;
}
