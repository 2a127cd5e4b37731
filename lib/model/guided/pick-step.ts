import { z } from "zod";
import type { RespondRequest } from "@/lib/engine/ports";
import { type Asker, lettered, MAX_LETTERED } from "./asker";
import { describe } from "./choose";
import { dialogueOf } from "./conversation";
import type { Choice } from "./menu";
import { recentFacts } from "./word";

export const NEXT_PROMPT = `You pick a customer-service agent's next step.
Answer in JSON. "why": the reason, in at most 10 English words. "next": the letter of the step.`;

/** One of the steps, or nothing if the customer should be answered first. */
export async function pickStep(
  asker: Asker,
  request: RespondRequest,
  task: string,
  steps: Choice[],
): Promise<Choice | undefined> {
  if (steps.length === 0) return undefined;
  const { history } = request;
  const options = lettered([undefined, ...steps].slice(0, MAX_LETTERED), (step) =>
    step ? describe(step) : "Write to the customer: to answer them, or to ask for something that is missing.",
  );
  const answer = await asker.ask({
    system: `${NEXT_PROMPT}\n\nThe task:\n${task}`,
    prompt: [...dialogueOf(history, 6), ...recentFacts(request), "Steps:", options.text].join("\n"),
    schema: z.object({ why: z.string(), next: z.enum(options.letters) }),
  });
  return options.itemAt(answer?.next);
}
