import { db } from "@/db/client";
import type { AgentView } from "@/lib/agents/agent-view";
import { createAgent, deleteAgent } from "@/lib/agents/create-agent";
import { newId } from "@/lib/definition/new-id";
import { importRevision } from "@/lib/knowledge/create-revision";
import { embedLater } from "@/lib/knowledge/meaning/embed-job";
import { importSources } from "@/lib/knowledge/sources/portable-sources";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { insertCases } from "@/lib/test-cases/cases";
import type { Admin } from "@/lib/workspaces/actor";
import type { AgentFile } from "./agent-file";
import { packAgent } from "./export-agent";
import { relink } from "./relink";

const naming = (title: string) => (error: unknown) => {
  if (!(error instanceof AppError)) throw error;
  const reason = error.localized;
  throw new AppError(error.code, texts.publishing.transfer.inDocument({ title, reason }));
};

/** Always a new, unpublished agent. A refusal leaves nothing behind. */
export async function importAgent(admin: Admin, given: AgentFile): Promise<AgentView> {
  const file = await relink(admin, given);
  const copies = file.documents.map((document) => ({ document, revisionId: newId("rev") }));
  // The draft names its documents from the start, so an import cut short by a crash cannot be published without them.
  const documents = copies.map(({ document: { id, source }, revisionId }) => ({
    id,
    revisionId,
    source: file.sources?.find((one) => one.id === source)?.id,
  }));
  const agent = await createAgent(admin, { ...file.definition, documents });
  try {
    await importSources(agent.id, file.sources);
    await insertCases(db(), agent.id, file.cases);
    for (const { document, revisionId } of copies) {
      const owner = { id: revisionId, agentId: agent.id, documentId: document.id };
      await importRevision(owner, document).catch(naming(document.title));
    }
    await embedLater(agent.id);
    return agent;
  } catch (error) {
    await deleteAgent(admin, agent.id);
    throw error;
  }
}

/** The copy stays in the same workspace, so keys typed into its tools are kept, unlike in an export. */
export async function duplicateAgent(admin: Admin, agentId: string, name?: string): Promise<AgentView> {
  const file = await packAgent(admin, agentId);
  return importAgent(admin, { ...file, definition: { ...file.definition, name: name ?? file.definition.name } });
}
