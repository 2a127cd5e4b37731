import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { singleton } from "./singleton";

function create() {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const named = (name: string, help: string) => ({ name: `cauce_${name}`, help, registers: [registry] });
  const counter = <Label extends string>(name: string, help: string, label: Label) =>
    new Counter({ ...named(`${name}_total`, help), labelNames: [label] });
  const seconds = (name: string, help: string) =>
    new Histogram({ ...named(`${name}_seconds`, help), buckets: [0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60] });
  return {
    registry,
    responses: counter("api_responses", "Answers of the API.", "status"),
    turns: counter("turns", "Turns, by how they ended.", "outcome"),
    turnSeconds: seconds("turn", "From a turn's start until it is stored."),
    modelSeconds: seconds("model_call", "Calls to the model."),
    tokens: counter("tokens", "Tokens that providers reported.", "direction"),
    cachedTokens: new Counter(named("cached_tokens_total", "Input tokens that providers read from their caches.")),
    toolCalls: counter("tool_calls", "Tools that ran.", "status"),
    limits: counter("limits", "Limits that a reply broke.", "outcome"),
    handoffs: counter("handoffs", "Turns that ended with the team.", "cause"),
    faults: counter("faults", "What went wrong in a turn.", "source"),
    turnsInHand: new Gauge(named("turns_in_hand", "Turns that are running.")),
    openStreams: new Gauge(named("open_streams", "Replies and live feeds that are connected.")),
  };
}

/** This instance's own. Labels come from short fixed lists, never from what a user named. */
export const metrics = () => singleton("metrics", create);

export async function metricsResponse(): Promise<Response> {
  const { registry } = metrics();
  return new Response(await registry.metrics(), { headers: { "content-type": registry.contentType } });
}
