import { type AgentView, agentView } from "@/lib/agents/agent-view";
import { loadAgent } from "@/lib/agents/load-agent";
import { fit } from "@/lib/assistants/operations/fit";
import type { Caller, Desk } from "@/lib/assistants/operations/operation";
import { overviewOf } from "@/lib/assistants/operations/reads/read-agent";
import { readReply } from "@/lib/assistants/operations/reads/read-log";
import { changesBetween } from "@/lib/assistants/operations/report";
import { diff } from "@/lib/definition/diff";
import { conflictsOf, type Proposal, propose, withProposal } from "@/lib/definition/edits/proposal";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { errorBody } from "@/lib/platform/http/error-response";
import { openEventStream } from "@/lib/platform/http/event-stream";
import { enforceRateLimits } from "@/lib/platform/rate-limit";
import { loadProvider } from "@/lib/providers/load-provider";
import { problemsOf } from "@/lib/publishing/list-problems";
import { historyOf } from "./history";
import { type Copy, openCopy } from "./open-copy";
import type { CopilotAnswer, CopilotEvent, CopilotRequest } from "./views";
import { type Job, work } from "./work";

/**
 * Applies the waiting proposal to the copy. If it now conflicts it is skipped, and the prompt says that the copy is
 * clean.
 */
async function buildOn(desk: Desk, pending?: Proposal): Promise<void> {
  if (!pending || conflictsOf(desk.agent.draft, pending).length > 0) return;
  await desk.edit((draft) => withProposal(draft, pending), pending.renames);
}

async function problemsAdded({ admin, language, agent }: Desk, stored: AgentView) {
  const [before, after] = await Promise.all([problemsOf(admin, stored, language), problemsOf(admin, agent, language)]);
  const known = new Set(before.data.map(({ path, message }) => path + message));
  return after.data.filter(({ path, message }) => !known.has(path + message));
}

async function answerTo(job: Job & { desk: Copy }, stored: AgentView): Promise<CopilotAnswer> {
  const { desk } = job;
  const atFirst = desk.agent.draft;
  const said = await work(job);
  if (diff(atFirst, desk.agent.draft).length > 0) {
    const proposal = propose(stored.draft, desk.agent.draft, desk.renames);
    return { ...said, proposal, problems: await problemsAdded(desk, stored) };
  }
  if (!said.text.trim() && !said.suggestion && !said.ranOutOfSteps)
    throw new AppError("unavailable", texts.assistants.saidNothing);
  return { ...said, problems: [] };
}

/** Streams the copilot's answer. It stores nothing: its edits come back as a proposal. */
export async function askCopilot(caller: Caller, agentId: string, request: CopilotRequest): Promise<Response> {
  const { admin, language } = caller;
  const stored = agentView(await loadAgent(admin, agentId));
  const provider = await loadProvider(admin.workspaceId);
  if (!provider) throw new AppError("conflict", texts.assistants.needsModel);
  await enforceRateLimits([{ key: `copilot:${admin.userId ?? admin.workspaceId}`, perMinute: 20 }]);

  const desk = await openCopy(caller, stored);
  await buildOn(desk, request.pending);
  const evidence = request.reply && fit(await readReply.run(desk, request.reply));
  const history = historyOf(request, evidence);
  const proposed = changesBetween(stored.draft, desk.agent.draft);
  const briefing = { language, overview: await overviewOf(desk), proposed };

  const { response, send, close, closed: signal } = openEventStream();
  const tell = (event: CopilotEvent) => send({ event: event.type, data: JSON.stringify(event) });
  answerTo({ desk, provider, briefing, history, readCustomers: Boolean(evidence), signal, tell }, stored)
    .then((answer) => tell({ type: "answer", answer }))
    .catch((error) => signal.aborted || tell({ type: "error", ...errorBody(error, language) }))
    .finally(close);
  return response;
}
