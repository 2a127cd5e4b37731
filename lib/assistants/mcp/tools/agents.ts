import { z } from "zod";
import { createAgent } from "@/lib/agents/create-agent";
import * as agents from "@/lib/agents/list-agents";
import { agentIdSchema, openDesk, revisionSchema } from "@/lib/assistants/mcp/on-agent";
import { updateAgent } from "@/lib/assistants/operations/edits/update-agent";
import { type Caller, defineOperation } from "@/lib/assistants/operations/operation";
import { cursorSchema } from "@/lib/assistants/operations/reads/documents";
import { reportEdit } from "@/lib/assistants/operations/report";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { parse } from "@/lib/platform/parse";

export const listAgents = defineOperation({
  name: "list_agents",
  description: "List the workspace's agents, with their ids and whether each has unpublished changes. Start here.",
  effect: "reads",
  input: z.strictObject({ cursor: cursorSchema }),
  run: ({ admin }: Caller, { cursor }) => agents.listAgents(admin, { cursor, limit: 50 }),
});

/** Spelling out the large parts a second time would lengthen what every MCP client must read. */
const asInUpdate = z.unknown().optional().meta({ type: "object", description: "As in update_agent." });
const listAsInUpdate = z
  .unknown()
  .optional()
  .meta({ type: "array", items: { type: "object" }, description: "Replaces. See update_agent." });

export const configureAdvancedAgent = defineOperation({
  name: "configure_advanced_agent",
  description:
    "Create an agent from any part of a definition; only `name` is needed. Given `agentId`, it changes that agent " +
    "instead, exactly like update_agent. Writes the draft and does not publish.",
  effect: "edits",
  input: z.strictObject({
    agentId: agentIdSchema.optional().describe("Leave it out to create an agent."),
    ...updateAgent.input.shape,
    variables: listAsInUpdate,
    documents: listAsInUpdate,
    tools: listAsInUpdate,
    instructions: listAsInUpdate,
    procedures: listAsInUpdate,
    routes: listAsInUpdate,
    handoff: asInUpdate,
    limits: asInUpdate,
    widget: asInUpdate,
    revision: revisionSchema,
  }),
  async run(caller: Caller, { agentId, revision, ...given }) {
    if (agentId !== undefined) return updateAgent.run(await openDesk(caller, agentId, revision), given);
    const blank = parse(definitionSchema, parse(definitionSchema.pick({ name: true }).strip(), given));
    return reportEdit(caller, blank, await createAgent(caller.admin, updateAgent.apply(blank, given)));
  },
});
