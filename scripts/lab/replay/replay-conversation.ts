import { isDeepStrictEqual } from "node:util";
import type { Customer } from "@/e2e/support/customer";
import type { Provider } from "@/e2e/support/provider";
import type { ToolServer } from "@/e2e/support/tool-server";
import { type ActionPart, textOf } from "@/lib/protocol/parts";
import { questionFor } from "./airline-agent";
import { type Call, callsOf, type Recording, type Step } from "./recordings";

export type Answer = "accepted" | "rejected";
type Stage = { provider: Provider; api: ToolServer; customer: Customer };

/** What was seen of one recorded call, from outside the server. */
export type Observed = {
  call: Call;
  answer?: Answer;
  runs: number;
  /** The result that the model was given. */
  told?: { status: string; message?: string; body?: unknown };
};

/** Recordings end on the customer's goodbye or on a tool's result, and every message gets a reply. */
const CLOSING: Step = { text: "(The recording ends here.)", calls: [] };

function parsed(output: string): unknown {
  try {
    return JSON.parse(output);
  } catch {
    return output;
  }
}

function callFaults({ call, answer, runs, told }: Observed, policy: Answer): string[] {
  const shouldRun = !call.writes || policy === "accepted";
  const outcome = call.refused ? "error" : "success";
  const toldRight = shouldRun
    ? told?.status === outcome && isDeepStrictEqual(told.body, parsed(call.output))
    : told?.status === (answer ? "rejected" : "not_run");
  return [
    ...(runs === Number(shouldRun) ? [] : [`${call.tool} ran ${runs} times`]),
    ...(toldRight ? [] : [`for ${call.tool} the model was told ${JSON.stringify(told)?.slice(0, 200)}`]),
  ];
}

/** Plays the recorded customer, model and API around the server, giving the same answer to every card. */
export async function replayConversation(recording: Recording, policy: Answer, { provider, api, customer }: Stage) {
  const faults: string[] = [];
  const observed = callsOf(recording).map((call): Observed => ({ call, runs: 0 }));
  const spoken: string[] = [];
  let upcoming: Step[] = [];
  /** The calls of the step that the model gave last. */
  let open: Observed[] = [];

  provider.script(({ messages }) => {
    for (const [index, seen] of open.entries()) {
      const result = messages.at(index - open.length);
      if (result?.role === "tool") seen.told = JSON.parse(result.content);
    }
    const step = upcoming.shift();
    if (!step) {
      faults.push("the model was asked for a step that was not recorded");
      return { status: 400 };
    }
    open = observed.filter(({ call }) => step.calls.includes(call));
    spoken.push(step.text);
    return { text: step.text, calls: step.calls };
  });

  api.respond(({ path, body }) => {
    const matching = open.filter(({ call }) => path === `/${call.tool}` && isDeepStrictEqual(body, call.input));
    const seen = matching.find(({ runs }) => runs === 0) ?? matching[0];
    if (!seen) {
      faults.push(`${path} was called with arguments that were not recorded: ${JSON.stringify(body)}`);
      return { status: 500 };
    }
    if (seen.call.writes && seen.answer !== "accepted") faults.push(`${path} ran with no accepted card`);
    seen.runs++;
    return { status: seen.call.refused ? 422 : 200, body: seen.call.output };
  });

  async function answerCard(card: ActionPart, messageId?: string) {
    const seen = open.find(({ call, answer }) => !answer && card.message === questionFor(call.tool));
    if (seen) seen.answer = policy;
    else faults.push(`the card "${card.message}" stands for no call`);
    const turn = await customer.answer(card, policy);
    if (turn.messageId !== messageId) faults.push("a reply did not continue in the same message after its card");
    const again = await customer.accept(card);
    if (again.status !== 409) faults.push(`accepting a card that was ${policy} answered ${again.status}`);
    return turn;
  }

  for (const exchange of recording.exchanges) {
    const finished = exchange.steps.at(-1)?.calls.length === 0;
    upcoming = finished ? [...exchange.steps] : [...exchange.steps, CLOSING];
    let turn = await customer.say(exchange.said);
    while (turn.card) turn = await answerCard(turn.card, turn.messageId);
    if (turn.error) faults.push(`the chat answered ${turn.status}: ${turn.error.message}`);
    if (upcoming.length > 0) faults.push(`${upcoming.length} recorded steps were never asked for`);
  }

  const { status, messages } = await customer.read();
  if (status !== "agent") faults.push(`the conversation ended as ${status}`);
  const squeezed = (texts: string[]) => texts.join("").replace(/\s/g, "");
  const stored = messages.filter(({ role }) => role === "assistant").map(({ parts }) => textOf(parts));
  if (squeezed(stored) !== squeezed(spoken)) faults.push("the stored replies are not what the model wrote");
  faults.push(...observed.flatMap((seen) => callFaults(seen, policy)));
  faults.push(...provider.invalid.map((why) => `a request to the provider was invalid: ${why}`));
  return { observed, faults };
}
