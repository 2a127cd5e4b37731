import { activeLimits, type Limit } from "@/lib/engine/limits/active-limits";
import { buildScope } from "@/lib/engine/scope";
import { newText, newTurn, type Turn, type TurnSetup } from "@/lib/engine/turn";
import { type HistoryMessage, stepsIn } from "@/lib/protocol/history";
import type { Arrival, Member, Workflow } from "./workflow";

/** The entry agent's limits, whose templates go on reading its own variables. */
function entryLimits(setup: TurnSetup, { id, definition }: Member): Limit[] {
  const own = setup.state.shelved?.[id];
  const scope = buildScope({ ...setup, definition, state: { ...setup.state, task: undefined, ...own } });
  return activeLimits(definition).map((limit) => ({ ...limit, owner: { limit: limit.limit, definition, scope } }));
}

/**
 * The receiving agent answers the same message. After a card there is no new one, and after a procedure the latest is
 * only an answer to a question, so the message that held the request counts as new too. One of several
 * requests is the only new message.
 */
function withRequest(history: HistoryMessage[], { request, isOneOfSeveral }: Arrival): HistoryMessage[] {
  if (request && isOneOfSeveral) {
    const holdsIt = newText({ history }).includes(request);
    const rest = history.flatMap((message): HistoryMessage[] => {
      if (message.role !== "user" || !message.isNew) return [message];
      return holdsIt ? [] : [{ ...message, isNew: false }];
    });
    return [...rest, { role: "user", text: request, isNew: true }];
  }
  const said = history.flatMap((message) => (message.role === "user" ? [message] : []));
  const opening = request && said.findLast(({ text }) => text.startsWith(request) || request.startsWith(`${text}\n`));
  const asked = opening || (said.some(({ isNew }) => isNew) ? undefined : said.at(-1));
  return history.map((message) => (message === asked ? { ...asked, isNew: true } : message));
}

/** Once a button's procedure has passed the conversation on, its message is only words: the id is the entry agent's. */
const withoutStarts = (history: HistoryMessage[], { way }: Arrival): HistoryMessage[] =>
  way === "start" || way === "gone"
    ? history
    : history.map((message) => (message.role === "user" ? { ...message, starts: undefined } : message));

/** The turn as the agent that now has the conversation lives it: with its own definition, ports and memory. */
export async function turnOf(setup: TurnSetup, workflow: Workflow, member: Member, arrival?: Arrival): Promise<Turn> {
  const { state, reply } = setup;
  const { entry } = workflow;
  const { trail = [], shelved = {} } = state;
  const markOf = ({ id }: Member) => (id === entry.id ? undefined : id);
  const found = await Promise.all(Object.keys(shelved).map((id) => workflow.find(id)));
  const others = found.filter((other) => other !== undefined);

  const history = arrival ? withRequest(withoutStarts(setup.history, arrival), arrival) : setup.history;
  const steps = [...stepsIn(history), ...reply.steps];
  const elsewhere = others.map((other) => ({
    definition: other.definition,
    calls: steps.filter(({ agent }) => agent === markOf(other)).flatMap(({ calls }) => calls),
  }));
  if (member.id === entry.id)
    return {
      ...newTurn({ ...setup, history }),
      elsewhere,
      visit: { agent: entry.id, senders: [], limits: [], arrival },
    };

  const { ports, budgetSpent } = await workflow.equip(member);
  // The host page speaks to the entry agent alone. Its variables reach another only by a route that names them.
  const own = {
    definition: member.definition,
    ports,
    budgetSpent: setup.budgetSpent || budgetSpent,
    pageVariables: {},
  };
  const sender = others.find(({ id }) => id === trail.at(-2)?.agent.id);
  const senders = sender ? [sender, entry] : [entry];
  const visit = { agent: member.id, job: trail.at(-1)?.job, senders, limits: entryLimits(setup, entry), arrival };
  return { ...newTurn({ ...setup, ...own, history }, member.id), elsewhere, visit };
}
