import type { LanguageModelV3Middleware, LanguageModelV3Message as Message } from "@ai-sdk/provider";
import { YOUR_TURN } from "@/lib/model/providers/to-model-messages";

/**
 * For APIs in which the customer's side must open and close the conversation, and the agent never speaks twice running.
 * A procedure's steps and a teammate's replies break both rules.
 */
export const takingTurns: LanguageModelV3Middleware = {
  specificationVersion: "v3",
  async transformParams({ params }) {
    const prompt: Message[] = [];
    for (const message of params.prompt) {
      const last = prompt.at(-1);
      if (message.role !== "assistant") prompt.push(message);
      else if (last?.role === "assistant")
        prompt.splice(-1, 1, { ...last, content: [...last.content, ...message.content] });
      else prompt.push(...(last?.role === "system" ? [YOUR_TURN] : []), message);
    }
    const endsWell = prompt.at(-1)?.role === "user" || prompt.at(-1)?.role === "tool";
    return { ...params, prompt: endsWell ? prompt : [...prompt, YOUR_TURN] };
  },
};
