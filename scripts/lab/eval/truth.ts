import { type Api, ok } from "@/e2e/support/api";
import { type Customer, newCustomer, type TurnResult } from "@/e2e/support/customer";
import { startToolServer } from "@/e2e/support/tool-server";
import { demoAgentId } from "@/lib/demo/access";
import { loadDemo } from "@/lib/demo/clinic";
import { demoTools } from "@/lib/demo/tools";
import type { TraceEvent } from "@/lib/engine/trace";
import type { Page } from "@/lib/protocol/conversation";
import type { ActionPart, MessagePart } from "@/lib/protocol/parts";
import type { LogEntry } from "@/lib/traces/views";
import type { EvalLanguage } from "../languages-in";
import { type Visit, visitsIn } from "./visits";

const patient = { name: "Ana Ruiz", email: "ana@example.com", service: "dental" };

/** An appointment for the customer to look up, move or cancel. */
async function bookAhead(serverUrl: string): Promise<string> {
  const demo = (path: string, body?: object) =>
    fetch(
      `${serverUrl}/api/demo/${path}`,
      body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) },
    );
  const { slots } = (await (await demo("slots")).json()) as { slots: { start: string }[] };
  return ((await (await demo("bookings", { ...patient, slot: slots[0]?.start })).json()) as { code: string }).code;
}

function answerTo({ kind, options, fields = [] }: ActionPart, code: string) {
  const known: Record<string, string> = { ...patient, code };
  if (kind === "form") return Object.fromEntries(fields.map(({ name }) => [name, known[name]]));
  return options?.[0]?.value;
}

async function play(customer: Customer, { says, rejects }: Visit, code: string): Promise<void> {
  for (const text of says) {
    let turn: TurnResult = await customer.say(text.replace("CODE", code).replace("EMAIL", patient.email));
    for (let cards = 0; turn.card && cards < 8; cards++) {
      const { card } = turn;
      turn = await (card.kind === rejects ? customer.reject(card) : customer.accept(card, answerTo(card, code)));
    }
    if ((await customer.read()).status !== "agent") return;
  }
}

function describePart(part: MessagePart): string[] {
  if (part.type === "text") return [JSON.stringify(part.text)];
  if (part.type === "action") return [`[${part.kind} card: ${part.status}]`];
  return part.type === "tool_call" ? [`[${part.tool}: ${part.status}]`] : [];
}

function describeEvent(event: TraceEvent): string[] {
  if (event.type === "limit")
    return [`stopped by ${event.limit} (${event.outcome}): ${JSON.stringify(event.stoppedText)}`];
  if (event.type === "refused") return [`refused ${event.tool}: ${event.why}`];
  return event.type === "error" ? [`error: ${event.message}`] : [];
}

/**
 * Plays the demo with customers who decline cards, and a clinic whose writes sometimes fail. It prints each
 * transcript beside its record, for someone to read: no code can judge the check but the check itself.
 */
export async function evaluateTruth(serverUrl: string, api: Api, language: EvalLanguage) {
  const agentId = demoAgentId(language);
  const clinic = await startToolServer();
  await ok(api.patch(`/agents/${agentId}`, { tools: demoTools(await loadDemo(language), clinic.url) }));
  await ok(api.post(`/agents/${agentId}/publish`));
  const seen: Record<string, number> = {};
  const count = (name: string) => Object.assign(seen, { [name]: (seen[name] ?? 0) + 1 });

  for (const [index, visit] of visitsIn(language).entries()) {
    clinic.respond(async ({ method, path, query, body }) => {
      if (visit.fails && method === "POST") return { status: visit.fails, body: { error: "The diary refused it." } };
      const search = new URLSearchParams(query as Record<string, string>);
      const headers = { "content-type": "application/json", "accept-language": language };
      const answer = await fetch(`${serverUrl}${path}?${search}`, { method, headers, body: JSON.stringify(body) });
      return { status: answer.status, body: (await answer.json()) as object };
    });
    const customer = await newCustomer(serverUrl, agentId);
    await play(customer, visit, await bookAhead(serverUrl));

    const { status, messages } = await customer.read();
    const log = await ok(api.get<Page<LogEntry>>(`/agents/${agentId}/log?limit=20`));
    console.log(`\n${language} ${index + 1}, ending as ${status}`);
    for (const { id, role, parts } of messages) {
      const events = log.data.find(({ messageId }) => messageId === id)?.events ?? [];
      console.log(`  ${role}: ${parts.flatMap(describePart).join(" ")}`);
      for (const line of events.flatMap(describeEvent)) console.log(`    ${line}`);
      for (const event of events) if (event.type === "limit") count(`Stopped by ${event.limit} (${event.outcome})`);
      for (const part of parts) {
        if (part.type === "action") count(`Cards ${part.status}`);
        if (part.type === "tool_call") count(`Tool calls: ${part.status}`);
      }
    }
  }
  await clinic.close();
  return seen;
}
