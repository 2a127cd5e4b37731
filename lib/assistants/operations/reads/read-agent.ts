import { z } from "zod";
import { loadPlan } from "@/lib/agents/admit-draft";
import { listAgents } from "@/lib/agents/list-agents";
import { readVersion } from "@/lib/agents/read-versions";
import { getResults } from "@/lib/analytics/results/get-results";
import { resultsQuerySchema } from "@/lib/analytics/results/views";
import { fits, pageOf } from "@/lib/assistants/operations/fit";
import { requirePart } from "@/lib/assistants/operations/not-among";
import { type Desk, defineOperation } from "@/lib/assistants/operations/operation";
import { standingOf } from "@/lib/assistants/operations/report";
import { listChannels } from "@/lib/channels/manage-channels";
import { plans } from "@/lib/definition/plans";
import type { Definition } from "@/lib/definition/schema/definition";
import { parse } from "@/lib/platform/parse";
import { listRoutesTo } from "@/lib/publishing/broken-routes";
import { loadSecrets } from "@/lib/workspaces/secrets/list-secrets";
import { listTeams } from "@/lib/workspaces/teams/list-teams";
import { outline } from "./outline";

const MAX_OTHER_AGENTS = 50;

export const offsetSchema = z.int().min(0).optional().describe("The `nextOffset` of the page before.");

/** The agents that it could route to, and the routes that would break without it. */
async function neighboursOf({ admin, agent }: Desk) {
  const { data } = await listAgents(admin, { limit: MAX_OTHER_AGENTS });
  const routes = await listRoutesTo({ id: agent.id, workspaceId: admin.workspaceId });
  return {
    otherAgents: data.flatMap(({ id, name, publishedVersion }) =>
      id === agent.id ? [] : { id, name, publishedVersion },
    ),
    routesToThisAgent: routes.map(({ from, route: { name, variables } }) => ({ from, name, variables })),
  };
}

/** An error's text is left out: it can quote a customer or their mail server, and the copilot may edit after this. */
async function channelsOf({ admin, agent, language }: Desk) {
  return (await listChannels(admin, agent.id, language)).map(({ kind, settings, hasCredentials, health }) => {
    const { lastError, ...activity } = health;
    return { kind, settings, hasCredentials, ...activity, lastErrorAt: lastError?.at ?? null };
  });
}

export async function overviewOf(desk: Desk) {
  const { id: agentId, draft, ...state } = desk.agent;
  const { workspaceId } = desk.admin;
  const [plan, secrets] = await Promise.all([loadPlan(workspaceId), loadSecrets(workspaceId)]);
  return {
    agentId,
    ...state,
    plan: { name: plan, maxInstructions: plans[plan].instructions, cards: plans[plan].cards },
    secrets: secrets.map(({ name, origins }) => ({ name, origins })),
    teams: (await listTeams(desk.admin)).map(({ name, memberIds }) => ({ name, members: memberIds.length })),
    channels: await channelsOf(desk),
    ...(await neighboursOf(desk)),
    ...(await standingOf(desk, desk.agent)),
    outline: outline(draft),
  };
}

function readPart(definition: Definition, part: string, offset?: number) {
  const value = Object.hasOwn(definition, part) ? definition[part as keyof Definition] : requirePart(definition, part);
  if (!offset && fits({ part, value })) return { part, value };
  const { text, nextOffset } = pageOf(JSON.stringify(value), offset);
  return { part, pageOfJson: text, nextOffset };
}

export const readAgent = defineOperation({
  name: "read_agent",
  description:
    "Read an agent's draft. With no `part`: its settings and limits, an outline of its tools, instructions and " +
    "procedures with their ids, its plan, channels, the workspace's teams and agents, and what blocks publishing. With a `part`: all of that one, in pages if long.",
  effect: "reads",
  input: z.strictObject({
    part: z
      .string()
      .max(100)
      .optional()
      .describe("Such as prompt, instructions.<id>, procedures.<id> or results.<7|30|90>."),
    version: z.int32().min(1).optional().describe("Read this published version instead of the draft."),
    offset: offsetSchema,
  }),
  async run(desk: Desk, { part, version, offset }) {
    if (part?.split(".")[0] === "results") {
      return getResults(desk.admin, desk.agent.id, parse(resultsQuerySchema, { days: part.split(".")[1] }));
    }
    const { definition = desk.agent.draft, ...published } = version
      ? await readVersion(desk.admin, desk.agent.id, version)
      : {};
    if (part) return readPart(definition, part, offset);
    return version ? { ...published, outline: outline(definition) } : overviewOf(desk);
  },
});
