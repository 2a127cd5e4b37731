import type { ConversationRow } from "@/db/schema/conversations";
import { loadImage } from "@/lib/conversations/attachments/load-image";
import type { ServingAgent } from "@/lib/conversations/serving-agent";
import { byId, withConversation } from "@/lib/conversations/store/lock";
import type { Ports, RunTool } from "@/lib/engine/ports";
import { createKnowledge } from "@/lib/knowledge/create-knowledge";
import { texts } from "@/lib/language/texts";
import { basicModel } from "@/lib/model/basic/basic-model";
import { createModel } from "@/lib/model/create-model";
import type { ProviderError } from "@/lib/model/providers/provider-error";
import { log } from "@/lib/platform/log";
import { recordProviderError } from "@/lib/providers/health";
import { loadProvider } from "@/lib/providers/load-provider";
import { storeRecord } from "@/lib/records/store-record";
import { createToolRunner } from "@/lib/tools/create-tool-runner";
import type { KeepRecord } from "@/lib/tools/run-record-tool";
import { loadSecrets } from "@/lib/workspaces/secrets/list-secrets";

type Conversation = Pick<ConversationRow, "id" | "test">;

/** Records are stored only for a real conversation. */
export function liveTools({ id, workspaceId }: ServingAgent, conversation?: Conversation): RunTool {
  const keepRecord: KeepRecord = async (request, reference) => {
    if (!conversation || conversation.test) return;
    await withConversation(byId(conversation.id), (locked) => storeRecord(locked, id, request, reference));
  };
  return createToolRunner({ loadSecrets: () => loadSecrets(workspaceId), keepRecord });
}

/** The workspace's real model, tools and documents. */
export async function livePorts(agent: ServingAgent, conversation?: Conversation): Promise<Ports> {
  const { workspaceId } = agent;
  const provider = await loadProvider(workspaceId);
  const onFallback = ({ localized }: ProviderError) =>
    void recordProviderError(workspaceId, texts.model.fellBack({ error: localized })[agent.definition.language]).catch(
      (err) => log().error({ err }, "recording a provider's error failed"),
    );
  return {
    model: provider ? createModel(provider, { onFallback, loadImage }) : basicModel,
    runTool: liveTools(agent, conversation),
    knowledge: createKnowledge(agent),
  };
}
