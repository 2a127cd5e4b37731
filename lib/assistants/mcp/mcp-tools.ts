import type { Caller, Operation } from "@/lib/assistants/operations/operation";
import { operations } from "@/lib/assistants/operations/operations";
import { onAgent } from "./on-agent";
import { configureAdvancedAgent, listAgents } from "./tools/agents";
import { chatWithDraft } from "./tools/chat-with-draft";
import { removeDocument, saveDocument } from "./tools/documents";
import { publishAgent } from "./tools/publish-agent";
import { listTests, readTestRun, runTests, saveTest } from "./tools/tests";

/** The shared operations, and those that only make sense on the stored draft. */
export const mcpTools: Operation<Caller>[] = [
  listAgents,
  configureAdvancedAgent,
  ...[
    ...operations,
    saveDocument,
    removeDocument,
    chatWithDraft,
    listTests,
    saveTest,
    runTests,
    readTestRun,
    publishAgent,
  ].map(onAgent),
];
