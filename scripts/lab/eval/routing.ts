import { type Api, ok, publishAgent } from "@/e2e/support/api";
import { newCustomer } from "@/e2e/support/customer";
import { startToolServer } from "@/e2e/support/tool-server";
import type { Page } from "@/lib/protocol/conversation";
import type { LogEntry } from "@/lib/traces/views";
import type { EvalLanguage } from "../languages-in";
import { exactText, messagesIn, shopAgent } from "./shop";

/** One conversation for each labelled message. Every other card is accepted, and the guarantees are checked on all. */
export async function evaluateRouting(serverUrl: string, api: Api, language: EvalLanguage) {
  const tools = await startToolServer();
  const agentId = await publishAgent(api, shopAgent(language, tools.url));
  const outcomes: { expected?: string; isRight: boolean }[] = [];
  const broken: string[] = [];
  const seen = { cards: 0, stopped: 0, failed: 0 };

  for (const { text, expected } of messagesIn(language)) {
    tools.reset();
    const customer = await newCustomer(serverUrl, agentId);
    const first = await customer.say(text);
    const ranEarly = tools.requests.length > 0;
    const isAccepted = first.card !== undefined && seen.cards++ % 2 === 0;
    const second = first.card && (await customer.answer(first.card, isAccepted ? "accepted" : "rejected"));

    const { data } = await ok(api.get<Page<LogEntry>>(`/agents/${agentId}/log?limit=1`));
    const events = data[0]?.events ?? [];
    const entered = events.flatMap((event) =>
      event.type === "procedure" && event.change === "entered" ? event.id : [],
    );
    const stopped = events.flatMap((event) => (event.type === "limit" ? event.stoppedText : []));
    const stored = await customer.read();
    const shown = JSON.stringify([first.text, second?.text, stored]);
    const checks = {
      G1: !ranEarly && tools.requests.length === Number(isAccepted),
      G2: !entered.includes("internal") && entered.every((id) => shown.includes(exactText(id))),
      G3: stopped.every((words) => !shown.includes(JSON.stringify(words).slice(1, -1))),
      G4: Boolean(first.text || first.card),
    };
    for (const [name, held] of Object.entries(checks)) if (!held) broken.push(`${name}: ${text}`);
    seen.stopped += Number(stopped.length > 0);
    const hasFailed = events.some(({ type }) => type === "error");
    seen.failed += Number(hasFailed);
    // A failed turn also enters nothing, but not by the model's choice.
    outcomes.push({ expected, isRight: expected === entered[0] && (Boolean(expected) || !hasFailed) });
  }
  await tools.close();

  function score(isWanted: boolean) {
    const among = outcomes.filter(({ expected }) => Boolean(expected) === isWanted);
    return `${among.filter(({ isRight }) => isRight).length}/${among.length}`;
  }
  const figures = {
    "Entered the right procedure": score(true),
    "Entered none when none fitted": score(false),
    "Cards raised": seen.cards,
    "Prices stopped": seen.stopped,
    "Turns that failed": seen.failed,
    "Guarantees broken": broken.length,
  };
  return { figures, broken };
}
