import { findServingAgent, type ServingAgent } from "@/lib/conversations/serving-agent";
import { eventsOf, type TraceEvent } from "@/lib/engine/trace";
import type { Workflow } from "@/lib/engine/transfers/workflow";
import { livePorts } from "./live-ports";
import type { Ticket } from "./queue";
import { holdTokens } from "./token-budget";

/**
 * The other agents of the entry agent's workspace, for one turn: their drafts in the test chat, and otherwise their
 * published versions. Each is read once, so a turn that comes back to an agent finds the same version.
 */
export function liveWorkflow(entry: ServingAgent, ticket: Ticket, address?: string) {
  const { workspaceId } = entry;
  const found = new Map([[entry.id, Promise.resolve<ServingAgent | undefined>(entry)]]);
  const held = new Map<string, Awaited<ReturnType<typeof holdTokens>>>();

  const workflow: Workflow = {
    entry,
    async find(id) {
      if (!found.has(id)) found.set(id, findServingAgent(id, ticket.conversation.test));
      const agent = await found.get(id);
      return agent?.workspaceId === workspaceId ? agent : undefined;
    },
    async equip(member) {
      const agent = { ...member, workspaceId };
      const tokens = held.get(agent.id) ?? (await holdTokens(agent, ticket, address));
      held.set(agent.id, tokens);
      return { ports: await livePorts(agent, ticket.conversation), budgetSpent: tokens.spent };
    },
  };

  /** Charges each of the others for its own part. The entry agent's budget, like its limits, covers the whole turn. */
  async function settle(events: TraceEvent[], last: { id: string }): Promise<void> {
    for (const [id, tokens] of held) await tokens.settle(eventsOf(id, { agentId: last.id, events }));
  }
  return { workflow, settle };
}
