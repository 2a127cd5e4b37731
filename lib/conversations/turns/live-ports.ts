import type { ServingAgent } from "@/lib/conversations/serving-agent";
import type { Ports } from "@/lib/engine/ports";
import { createKnowledge } from "@/lib/knowledge/create-knowledge";
import { basicModel } from "@/lib/model/basic/basic-model";
import { createModel } from "@/lib/model/create-model";
import { loadProvider } from "@/lib/providers/load-provider";
import { createToolRunner } from "@/lib/tools/create-tool-runner";
import { loadSecrets } from "@/lib/workspaces/secrets/list-secrets";

/** The workspace's real model, tools and documents. */
export async function livePorts(agent: ServingAgent): Promise<Ports> {
  const { workspaceId } = agent;
  const provider = await loadProvider(workspaceId);
  return {
    model: provider ? createModel(provider) : basicModel,
    runTool: createToolRunner({ loadSecrets: () => loadSecrets(workspaceId) }),
    knowledge: createKnowledge(agent),
  };
}
