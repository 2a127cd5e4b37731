import { z } from "zod";
import type { ModelContext } from "@/lib/engine/ports";
import type { Asker } from "./asker";
import { dialogueOf } from "./conversation";
import { recentFacts } from "./word";

export const DECIDE_PROMPT = `You answer a question about a conversation with a customer.
Answer in JSON. "why": the evidence, in at most 12 English words. "answer": true or false. It is false if the conversation does not show it.`;

/** One question at a time. There is no value unless every answer could be read. */
export async function decide(asker: Asker, request: ModelContext & { questions: string[] }) {
  const facts = recentFacts(request);
  const schema = z.object({ why: z.string(), answer: z.boolean() });
  const answers: boolean[] = [];
  for (const question of request.questions) {
    const prompt = [...dialogueOf(request.history, 10), ...facts, `Question: ${question}`].join("\n");
    const found = await asker.ask({ system: DECIDE_PROMPT, prompt, schema });
    if (!found) return undefined;
    answers.push(found.answer);
  }
  return answers;
}
