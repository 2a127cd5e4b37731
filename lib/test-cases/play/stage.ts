import type { Definition } from "@/lib/definition/schema/definition";
import type { Knowledge, Model, Usage } from "@/lib/engine/ports";
import { createKnowledge } from "@/lib/knowledge/create-knowledge";
import { basicModel } from "@/lib/model/basic/basic-model";
import { connect } from "@/lib/model/connect";
import { createModel } from "@/lib/model/create-model";
import type { AskJson } from "@/lib/model/tasks/ask-json";
import { loadProvider } from "@/lib/providers/load-provider";

export type StagedAgent = { id: string; workspaceId: string; definition: Definition };

/** All that a test takes from the real agent. It has no tool runner and no secrets, so it cannot reach a tool. */
export type Stage = {
  definition: Definition;
  model: Model;
  knowledge: Knowledge;
  /** For the played customer and the judge. Absent in basic mode. */
  ask?: AskJson;
  /** The tokens spent so far. */
  usage: Usage;
  signal: AbortSignal;
};

export function spend(total: Usage, { inputTokens, outputTokens }: Usage): void {
  total.inputTokens += Math.round(inputTokens);
  total.outputTokens += Math.round(outputTokens);
}

export async function openStage(agent: StagedAgent, signal: AbortSignal): Promise<Stage> {
  const provider = await loadProvider(agent.workspaceId);
  const usage = { inputTokens: 0, outputTokens: 0 };
  const shared = { definition: agent.definition, knowledge: createKnowledge(agent), usage, signal };
  if (!provider) return { ...shared, model: basicModel };
  return {
    ...shared,
    model: createModel(provider),
    async ask(request) {
      const answer = await connect(provider).ask({ ...request, signal });
      spend(usage, answer.usage);
      return answer;
    },
  };
}
