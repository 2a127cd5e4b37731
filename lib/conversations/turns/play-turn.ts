import { setImmediate } from "node:timers/promises";
import { changes } from "@/lib/conversations/live/changes";
import type { ServingAgent } from "@/lib/conversations/serving-agent";
import { completeHandoff, failure } from "@/lib/engine/handoffs";
import { runTurn } from "@/lib/engine/run-turn";
import { holderOf } from "@/lib/engine/state";
import type { Outcome } from "@/lib/engine/turn";
import { noteCustomerServed } from "@/lib/platform/give-way";
import { describeError, log } from "@/lib/platform/log";
import { recordProviderError, recordReviews } from "@/lib/providers/health";
import { livePorts } from "./live-ports";
import { liveWorkflow } from "./live-workflow";
import type { Ticket } from "./queue";
import { holdTokens } from "./token-budget";
import type { TurnStream } from "./turn-stream";
import { TurnWriter } from "./turn-writer";

/** The entry agent's tokens, and the other agents that the turn may reach. */
type Means = { tokens: ReturnType<typeof holdTokens>; others: ReturnType<typeof liveWorkflow> };

/** Returns no outcome if the turn was overtaken. */
async function drive(ticket: Ticket, agent: ServingAgent, writer: TurnWriter, means: Means, signal: AbortSignal) {
  const { conversation, history, reply, input } = ticket;
  const [ports, { spent }] = await Promise.all([livePorts(agent, conversation), means.tokens]);
  const turn = {
    definition: agent.definition,
    ports,
    state: writer.state,
    reply,
    history,
    user: conversation.byLink ? undefined : (conversation.user ?? undefined),
    pageVariables: conversation.pageVariables,
    medium: conversation.channel?.medium,
    budgetSpent: spent,
    now: new Date(),
    signal,
    workflow: means.others.workflow,
  };
  const events = runTurn(turn, input);
  while (true) {
    const { done, value } = await events.next();
    if (done) return value;
    if (((value.type === "text" || value.type === "source") && signal.aborted) || !(await writer.write(value, agent)))
      return undefined;
  }
}

async function account(agent: ServingAgent, { tokens, others }: Means, { trace, state }: TurnWriter): Promise<void> {
  await (await tokens).settle(trace.events);
  await others.settle(trace.events, holderOf(state) ?? agent);
  const failed = trace.ofType("error").at(-1);
  if (failed?.source === "provider") await recordProviderError(agent.workspaceId, failed.message);
  await recordReviews(agent.workspaceId, trace.events);
}

/** Runs one turn to its end, whatever fails, and returns the next one's ticket. */
export async function playTurn(
  ticket: Ticket,
  agent: ServingAgent,
  address?: string,
  stream?: TurnStream,
): Promise<Ticket | undefined> {
  noteCustomerServed();
  const { id, epoch } = ticket.conversation;
  const writer = new TurnWriter(ticket, stream);
  const stop = new AbortController();
  // Tokens are not checked against the database one by one, so a takeover has to interrupt them.
  changes.follow(id, stop.signal, (change) => change && change.epoch > epoch && stop.abort());

  const means = { tokens: holdTokens(agent, ticket, address), others: liveWorkflow(agent, ticket, address) };
  const outcome = await drive(ticket, agent, writer, means, stop.signal).catch((err): Outcome | undefined => {
    if (stop.signal.aborted) return undefined;
    log().error({ err, conversationId: id }, "turn failed");
    const message = describeError(err).message;
    writer.trace.add({ type: "error", source: "runtime", message });
    const source = { definition: agent.definition, state: writer.state, now: new Date() };
    return completeHandoff(source, failure(source, message));
  });
  stop.abort();
  // The embedded database never yields, so the last text would not leave until the reply had been stored.
  await setImmediate();

  // Bookkeeping must not cost the customer a finished reply.
  await account(agent, means, writer).catch((err) => log().error({ err, conversationId: id }, "accounting failed"));
  return writer.end(outcome, agent);
}
