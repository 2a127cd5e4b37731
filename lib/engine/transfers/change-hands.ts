import { findRoute } from "@/lib/definition/edits/routes";
import type { Route } from "@/lib/definition/schema/route";
import { render } from "@/lib/definition/template/render";
import { results } from "@/lib/engine/gate/results";
import { handoff } from "@/lib/engine/handoffs";
import { spokenIn, toTeam } from "@/lib/engine/phrases";
import { traceChange, traceVariables } from "@/lib/engine/procedures/finish";
import { running, type Variable, variablesOf } from "@/lib/engine/procedures/task";
import { buildScope, declaredOnly } from "@/lib/engine/scope";
import { type EngineState, holderOf, swapOwnState } from "@/lib/engine/state";
import { type Handoff, newTurn, type Running, type Transfer, type Turn, type TurnSetup } from "@/lib/engine/turn";
import { turnOf } from "./turn-of";
import { type Arrival, MAX_HOPS, type Member, speakerOf, type Workflow } from "./workflow";

function aboutAgent(member: Member) {
  const { handoff, timeZone } = member.definition;
  const { team, firstReplyMinutes, hours } = handoff;
  return { agent: speakerOf(member), handoff: { team, firstReplyMinutes, hours, timeZone } };
}

/** Gives the state the memory that an agent had when it last held the conversation. Returns the one that it replaces. */
export function recall(state: EngineState, agentId: string) {
  const { [agentId]: own, ...others } = state.shelved ?? {};
  state.shelved = others;
  // Another agent may have changed what its lookups found, so requirements do not rely on them.
  return swapOwnState(state, own && { ...own, outdated: Object.keys(own.results), offer: undefined });
}

/** The first part of a turn, for the agent that has the conversation or, if that one is gone, the one that sent it. */
export async function* openTurn(setup: TurnSetup): Running<Turn> {
  const { workflow, state } = setup;
  if (!workflow || !state.shelved) return newTurn(setup);
  const { trail = [] } = state;
  const from = holderOf(state);
  let member = workflow.entry;
  for (let hop = trail.at(-1); hop; hop = trail.at(-1)) {
    const found = await workflow.find(hop.agent.id);
    if (found) {
      member = found;
      Object.assign(hop, aboutAgent(found));
      break;
    }
    trail.pop();
  }
  if (!from || from.id === member.id) return turnOf(setup, workflow, member);

  recall(state, member.id);
  yield { type: "trace", event: { type: "transfer", from, to: speakerOf(member), way: "gone" } };
  return turnOf(setup, workflow, member, { from, way: "gone" });
}

/** The route's variables as they are now, each with its trust. One that has no value is there as undefined. */
function carriedBy(turn: Turn, route: Route): [string, Variable | undefined][] {
  const written = new Map(Object.entries(variablesOf(turn.state)));
  const fromPage = new Map(Object.entries(declaredOnly(turn.definition, turn.pageVariables)));
  function variable(name: string): Variable | undefined {
    if (written.has(name)) return written.get(name);
    if (fromPage.has(name)) return { value: fromPage.get(name), trusted: false };
    const value = turn.definition.variables.find((declared) => declared.name === name)?.default;
    return value === undefined ? undefined : { value, trusted: true };
  }
  return route.variables.map((name) => [name, variable(name)]);
}

/** A `transfer` step ends its procedure. One that the customer's words interrupted waits for the agent's return. */
function* putDown(turn: Turn, { way }: Transfer) {
  const { state } = turn;
  const { task } = state;
  for (const call of turn.reply.calls) call.result ??= results.transferredFirst;
  if (!task) return;
  yield traceVariables(turn);
  if (way !== "step" && running(task)) {
    state.suspended = task;
    yield traceChange(task, task.id, "suspended");
  } else {
    const inHand = [...task.loaded, ...task.frames.map(({ procedureId }) => procedureId)];
    for (const id of inHand.reverse()) {
      const name = turn.definition.procedures.find((procedure) => procedure.id === id)?.name;
      yield traceChange(task, id, way === "step" ? "done" : "cancelled", name);
    }
  }
  state.task = undefined;
}

/** Going to an agent that is already on the trail is going back up it, so the trail never holds a loop. */
export function trailTo({ trail = [] }: EngineState, { entry }: Workflow, member: Member, job = "", team?: string) {
  if (member.id === entry.id) return [];
  const place = trail.findIndex((hop) => hop.agent.id === member.id);
  return [...trail.slice(0, place === -1 ? undefined : place), { job, team, ...trail[place], ...aboutAgent(member) }];
}

/** What the next agent is to answer, where that is not just the new message. */
function requestOf({ state, visit }: Turn, { way, request }: Transfer): Partial<Arrival> | undefined {
  if (request) return { request, isOneOfSeveral: true };
  return way === "step" && !visit?.arrival?.isOneOfSeveral ? { request: state.task?.opening } : visit?.arrival;
}

/** The next agent's part of the turn, or else the handoff that takes its place. */
export type Passing = { type: "passed"; turn: Turn } | Handoff;

/** Passes the conversation on to another agent. */
export async function* changeHands(setup: TurnSetup, turn: Turn, transfer: Transfer): Running<Passing> {
  const { workflow, state } = setup;
  const { agent, way } = transfer;
  const words = toTeam(turn);
  const route = way === "route" || way === "step" ? findRoute(turn.definition, agent) : undefined;
  const from = holderOf(state) ?? (workflow && speakerOf(workflow.entry));
  const member = agent === from?.id ? undefined : await workflow?.find(agent);
  if (!workflow || !from || !member) {
    const summary = words.noAgent(route?.name ?? "");
    return handoff(turn, { cause: "routing", reason: words.brokenRoute, summary, team: route?.team });
  }
  const to = speakerOf(member);
  if (way !== "start" && ++turn.used.hops > MAX_HOPS) {
    const summary = words.tooManyHops(MAX_HOPS, from.name, to.name);
    return handoff(turn, { cause: "routing", reason: words.nobodysJob, summary });
  }

  const carried = route ? carriedBy(turn, route) : [];
  const job = route && [route.name, render(route.when.trim(), buildScope(turn))].filter(Boolean).join(": ");
  const arrival = { ...requestOf(turn, transfer), from, way };
  if (spokenIn(turn) !== member.definition.language) state.language = spokenIn(turn);
  yield* putDown(turn, transfer);
  if (state.forAnother?.agent === agent) state.forAnother = undefined;
  const held = recall(state, agent);
  state.shelved = { ...state.shelved, [from.id]: { ...held, paused: undefined, unanswered: undefined } };
  for (const [name, variable] of carried) {
    if (variable) state.kept[name] = variable;
    else delete state.kept[name];
  }

  state.trail = trailTo(state, workflow, member, job, route?.team);
  yield { type: "trace", event: { type: "transfer", from, to, way, route: route?.name } };
  return { type: "passed", turn: { ...(await turnOf(setup, workflow, member, arrival)), used: turn.used } };
}
