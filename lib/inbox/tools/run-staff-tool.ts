import { isDeepStrictEqual } from "node:util";
import { and, eq, max } from "drizzle-orm";
import { z } from "zod";
import { type ToolRunRow, toolRuns } from "@/db/schema/approvals";
import { type Locked, messages } from "@/db/schema/conversations";
import { argumentProblem } from "@/lib/agents/try-tool";
import { clientIdSchema } from "@/lib/conversations/chat-request";
import type { ServingAgent } from "@/lib/conversations/serving-agent";
import { inWorkspace } from "@/lib/conversations/store/in-workspace";
import { byId, withConversation } from "@/lib/conversations/store/lock";
import { liveTools } from "@/lib/conversations/turns/live-ports";
import { checkArguments } from "@/lib/definition/arguments";
import { declaredArguments, declares, takesAnyArgument } from "@/lib/definition/model-arguments";
import { DEFAULT_TOOL_TIMEOUT_MS, type Tool, writes } from "@/lib/definition/schema/tool";
import { findTeam } from "@/lib/definition/teams";
import type { Values } from "@/lib/definition/template/render";
import { toolLabel } from "@/lib/definition/tool-label";
import { describeCall } from "@/lib/engine/approvals/describe-call";
import { bindArguments, freeze } from "@/lib/engine/gate/freeze";
import { findUnmet, needsApproval, outdateLookups } from "@/lib/engine/gate/requirements";
import { wordRecord } from "@/lib/engine/gate/word-record";
import { buildScope } from "@/lib/engine/scope";
import { sensitiveIn } from "@/lib/engine/state";
import { personOf } from "@/lib/inbox/approvals/deciders";
import { requireConversation } from "@/lib/inbox/require-conversation";
import { storedId } from "@/lib/inbox/write";
import { texts } from "@/lib/language/texts";
import { AppError, invalid, notFound } from "@/lib/platform/errors";
import { withoutNote } from "@/lib/tools/run-record-tool";
import type { Actor } from "@/lib/workspaces/actor";
import { listTeams } from "@/lib/workspaces/teams/list-teams";
import { agentsOf, hasConversation, sourceOf, staffTools, withCardArguments } from "./staff-tools";
import { statusOf, type ToolRunView, toolRunsIn, toolRunView } from "./tool-runs";

export const runRequestSchema = z.strictObject({
  id: clientIdSchema.optional().describe("Your own. Sending it again runs nothing, and answers with the first run."),
  tool: z.string().max(64),
  agentId: z.string().max(128).optional().describe("By default, the first of the conversation's that offers the tool."),
  arguments: z.record(z.string(), z.unknown()).default({}),
});
type RunRequest = z.infer<typeof runRequestSchema>;

type Source = ReturnType<typeof sourceOf>;

const words = texts.approvals.runs;

/** Beyond the tool's own timeout, for renewing a token and storing the answer. */
const GRACE_MS = 30_000;

/**
 * The conversation's variables, with what the team's runs have found since the agent last spoke. The agent never gets
 * those results: a teammate may look up anyone, and its tools would then be bound to them.
 */
async function teamsSource({ tx, row }: Locked, agent: ServingAgent, runs: ToolRunRow[]): Promise<Source> {
  const source = sourceOf(row, agent);
  const [spoke] = await tx
    .select({ revision: max(messages.revision) })
    .from(messages)
    .where(and(eq(messages.conversationId, row.id), eq(messages.role, "assistant")));
  const { state } = source;
  for (const run of runs.filter(({ revision }) => revision >= (spoke?.revision ?? 0))) {
    if (run.writes && statusOf(run) !== "error") outdateLookups(source, run.args);
    if (run.agentId !== agent.id) continue;
    state.results[run.tool] = run.result?.status === "success" ? run.result.body : undefined;
    state.outdated &&= state.outdated.filter((id) => id !== run.tool);
  }
  return source;
}

function argumentsFor(source: Source, tool: Tool, given: Values) {
  const { definition } = source;
  const { bound, missing } = bindArguments(tool, source);
  if (missing.some((expression) => /^user\b/.test(expression))) throw new AppError("conflict", words.notSignedIn);
  if (missing.length > 0) throw new AppError("conflict", words.unknownValue({ names: missing.join(", ") }));
  const known = Object.entries(given).filter(([name]) => takesAnyArgument(tool) || declares(definition, tool, name));
  const { args, faults } = checkArguments(withCardArguments(definition, tool), {
    ...Object.fromEntries(known),
    ...bound,
  });
  if (faults.length > 0) throw invalid(faults.map((fault) => argumentProblem(fault, args, "arguments")));
  return { args, bound };
}

function requireRequirements(source: Source, tool: Tool, args: Values): void {
  const unmet = findUnmet(source, tool, args);
  if (!unmet) return;
  const lookups = source.definition.tools.filter(({ id }) => unmet.lacking.includes(id));
  const names = lookups.map((lookup) => toolLabel(lookup, buildScope(source))).join(", ");
  throw new AppError("conflict", names ? words.lookUpFirst({ names }) : words.unmet({ message: unmet.message }));
}

/** Running a tool is approving it, so only those who could approve may. */
async function requireApprover({ tx }: Locked, actor: Actor, { approval }: Tool): Promise<void> {
  if (!approval?.team || actor.role !== "teammate") return;
  const team = findTeam(await listTeams(actor, tx), approval.team);
  if (team?.memberIds.includes(personOf(actor))) return;
  throw new AppError("forbidden", words.otherTeam({ team: team?.name ?? approval.team }));
}

function requireTool(agents: ServingAgent[], request: RunRequest) {
  for (const agent of agents.filter(({ id }) => id === (request.agentId ?? id))) {
    const tool = staffTools(agent.definition).find(({ id }) => id === request.tool);
    if (tool) return { agent, tool };
  }
  throw notFound(words.theTool);
}

/** Takes the call through the gate and records its start. There is nothing to `send` if it was started before. */
async function start(locked: Locked, actor: Actor, agents: ServingAgent[], request: RunRequest) {
  const { tx, row } = locked;
  const id = storedId("run", actor, row.id, request.id);
  const runs = await toolRunsIn(tx, row.id);
  const earlier = runs.find((run) => run.id === id);
  if (earlier && earlier.tool !== request.tool) throw new AppError("conflict", texts.inbox.idReused);
  if (earlier) return { run: earlier };

  const { agent, tool } = requireTool(agents, request);
  const { definition } = agent;
  // A turn holds its own copy of the state, and would not learn what this write makes untrue.
  if (writes(tool) && row.leaseId) throw new AppError("conflict", words.agentBusy);
  const rival = runs.find((run) => run.writes && run.tool === tool.id && statusOf(run) === "running");
  if (rival) throw new AppError("conflict", words.alreadyRunning({ name: rival.author }));

  const source = await teamsSource(locked, agent, runs);
  const { args, bound } = argumentsFor(source, tool, request.arguments);
  // The request could still be approved afterwards, and the write would be made twice.
  const isWaiting = source.state.approvals?.some(
    (held) => (held.agent ?? row.agentId) === agent.id && held.tool === tool.id && isDeepStrictEqual(held.args, args),
  );
  if (isWaiting && writes(tool)) throw new AppError("conflict", words.awaitsApproval);
  requireRequirements(source, tool, args);
  if (needsApproval(source, tool, args)) await requireApprover(locked, actor, tool);

  const variables = buildScope(source);
  const run: ToolRunRow = {
    id,
    conversationId: row.id,
    revision: row.revision,
    agentId: agent.id,
    version: agent.version,
    tool: tool.id,
    label: toolLabel(tool, variables),
    writes: writes(tool),
    args,
    details: describeCall(source, tool, { frozen: freeze(tool, bound, variables), wording: {} }, args),
    author: actor.name,
    result: null,
    cutOffAt: new Date(Date.now() + (tool.timeoutMs ?? DEFAULT_TOOL_TIMEOUT_MS) + GRACE_MS),
    createdAt: new Date(),
  };
  await tx.insert(toolRuns).values(run);
  row.updatedAt = run.createdAt;
  // The others' lookups are all outdated when they get the conversation back.
  const holder = agents.find((one) => hasConversation(row, one));
  if (run.writes && holder) {
    const remembered = sourceOf(row, holder);
    outdateLookups(remembered, args);
    row.state = remembered.state;
  }
  const scope = { ...variables, args: declaredArguments(definition, tool, args) };
  const fields = wordRecord(source, tool, { args, wording: {} }, variables);
  async function send() {
    const result = await liveTools(agent, row)({ tool, args, scope, idempotencyKey: id, fields });
    return tool.kind === "record" ? withoutNote(result) : result;
  }
  return { run, send };
}

/** Runs a tool that is marked `staff` under the caller's name. The customer is shown nothing, and no card. */
export async function runStaffTool(actor: Actor, conversationId: string, request: RunRequest): Promise<ToolRunView> {
  const conversation = await requireConversation(actor, conversationId);
  const agents = await agentsOf(conversation);
  const sensitive = sensitiveIn(conversation.state);
  const { run, send } = await withConversation(inWorkspace(actor, conversationId), (locked) =>
    start(locked, actor, agents, request),
  );
  if (!send) return toolRunView(run, sensitive);

  const result = await send();
  await withConversation(byId(conversationId), async ({ tx, row }) => {
    await tx.update(toolRuns).set({ result }).where(eq(toolRuns.id, run.id));
    row.updatedAt = new Date();
  });
  return toolRunView({ ...run, result }, sensitive);
}
