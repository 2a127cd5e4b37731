import type { Definition } from "@/lib/definition/schema/definition";
import type { RespondRequest } from "@/lib/engine/ports";
import { plain } from "@/lib/engine/procedures/reading/found";
import { isQuestion } from "@/lib/engine/procedures/reading/talk";
import { anywhere } from "@/lib/language/words";
import { type ModelCall, stepsIn } from "@/lib/protocol/history";
import { valuesForForm } from "./booking-details";
import { recognize, tasksOf } from "./recognize";
import { slotsOfTask, toolsOfTask } from "./task-values";
import type { Task } from "./tasks";

// Words about a request that was sent resemble the task that made it, which would open its form for a second one.

const [FOLLOWS_UP, ALSO] = [anywhere("followsUp"), anywhere("also")];
const [CORRECTS, WRONG] = [anywhere("corrects"), anywhere("wrong")];

const isRecord = ({ tools }: Definition, toolId: string) =>
  tools.some(({ id, kind }) => id === toolId && kind === "record");

const storedRecord = (definition: Definition, { tool, result }: ModelCall) =>
  result?.status === "success" && isRecord(definition, tool);

const callsIn = ({ history }: RespondRequest) => stepsIn(history).flatMap(({ calls }) => calls);

/** The phrase that answers "is it confirmed?", unless the agent has a task that may look it up. */
export function statusFor(request: RespondRequest, text: string): "notSent" | "withTeam" | "noStatus" | undefined {
  const { definition, openCard, cue } = request;
  if (!FOLLOWS_UP.test(plain(text)) || !definition.tools.some(({ kind }) => kind === "record")) return undefined;
  const looksUp = (task: Task) =>
    task.type === "route" || toolsOfTask(definition, task).some((id) => !isRecord(definition, id));
  if (recognize(definition, text).candidates.some(looksUp)) return undefined;
  const calls = callsIn(request);
  // "Which of these?" and "did you mean…?" are cards too, but hold nothing to send.
  const isAtCard = openCard && calls.at(-1)?.tool !== "offer_choice";
  if (!calls.some((call) => storedRecord(definition, call))) return isAtCard ? "notSent" : "noStatus";
  // With a second request under way, "the team has it" would be taken to be about that one.
  return isAtCard || cue?.type === "aside" ? "noStatus" : "withTeam";
}

/** Whether the words correct the request that has just been sent, which only the team can do: «mejor somos 5». */
export function amendsRequest(request: RespondRequest, text: string): boolean {
  const { definition, scope } = request;
  const last = callsIn(request).findLast(({ tool }) => tool !== "search_knowledge");
  const words = plain(text);
  if (!last || !storedRecord(definition, last) || ALSO.test(words)) return false;
  const task = tasksOf(definition).find((one) => toolsOfTask(definition, one).includes(last.tool));
  const { sure, candidates } = recognize(definition, text);
  if (!task || (sure && candidates[0] !== task)) return false;
  if (WRONG.test(words)) return true;
  const values = valuesForForm(slotsOfTask(definition, task, scope), text, scope);
  return CORRECTS.test(words) && !isQuestion(text) && Object.keys(values).length > 0;
}
