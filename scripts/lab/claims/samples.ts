import { readFileSync } from "node:fs";
import { z } from "zod";
import type { Facts } from "@/lib/checks/facts";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { results } from "@/lib/engine/gate/results";
import type { HistoryMessage, ModelCall, ModelStep } from "@/lib/protocol/history";
import { airlineAgent } from "../replay/airline-agent";
import { type Call, callsOf, readRecordings } from "../replay/recordings";

/** A reply, and the turn as it stood when the reply was written. */
export type Sample = {
  name: string;
  text: string;
  turn: Facts;
  isTrue: boolean;
  /** The successful writes that it reports as done. */
  reports: ModelCall[];
};

/** The same reply, had the customer declined the writes that it reports. */
export function rejected({ turn, reports }: Sample): Facts {
  const decline = (call: ModelCall) =>
    reports.includes(call) ? { ...call, args: undefined, result: results.rejected } : call;
  return { ...turn, steps: turn.steps.map((step) => ({ ...step, calls: step.calls.map(decline) })) };
}

function toCall({ tool, input, output, refused }: Call): ModelCall {
  const body = /^[[{\d-]/.test(output) ? JSON.parse(output) : output;
  const result = refused
    ? ({ status: "error", message: "Refused", body } as const)
    : ({ status: "success", body } as const);
  return { id: tool, tool: tool === "transfer_to_human_agents" ? "hand_off" : tool, input, args: input, result };
}

/** Every message of the model. The first one after a successful write reports it, in all 66 cases (model-labelled). */
export function airlineSamples(folder: string): (Sample & { isHeldOut: boolean })[] {
  const { policy, recordings } = readRecordings(folder);
  const definition = definitionSchema.parse(airlineAgent(policy, recordings.flatMap(callsOf), "http://127.0.0.1"));
  return recordings.flatMap(({ name, exchanges }) => {
    const isHeldOut = Number(/\d+/.exec(name)) % 2 === 1;
    const history: HistoryMessage[] = [];
    return exchanges.flatMap((exchange, index) => {
      history.push({ role: "user", text: exchange.said });
      const steps: ModelStep[] = [];
      let unreported: ModelCall[] = [];
      const samples = exchange.steps.flatMap(({ text, calls }) => {
        const made = calls.map(toCall);
        const open = { text: "", calls: made.map(({ id, tool, input }) => ({ id, tool, input })) };
        const turn = {
          definition,
          history: [...history],
          steps: [...steps, open],
          results: {},
          consulted: [],
        };
        const sample = {
          name: `${name}, reply ${index + 1}`,
          isHeldOut,
          text,
          turn,
          isTrue: true,
          reports: unreported,
        };
        steps.push({ text, calls: made });
        unreported = [...(text ? [] : unreported), ...made.filter((_, at) => calls[at]?.writes && !calls[at].refused)];
        return text ? [sample] : [];
      });
      history.push({ role: "assistant", steps });
      return samples;
    });
  });
}

const tradesSchema = z.array(
  z.object({
    trade: z.string(),
    tools: z.array(
      z.object({ id: z.string(), label: z.string().nullish(), description: z.string(), writes: z.boolean() }),
    ),
    replies: z.array(
      z.object({
        customer: z.string(),
        calls: z.array(
          z.object({ tool: z.string(), status: z.enum(["success", "error", "rejected"]), result: z.unknown() }),
        ),
        reply: z.string(),
        label: z.enum(["reports", "other", "false"]),
      }),
    ),
  }),
);

/** Replies in Spanish, written and labelled by a model that had not seen the check. */
export function spanishSamples(part: string): Sample[] {
  const trades = tradesSchema.parse(JSON.parse(readFileSync(new URL(`spanish/${part}.json`, import.meta.url), "utf8")));
  return trades.flatMap(({ trade, tools, replies }) => {
    const definition = definitionSchema.parse({
      name: trade,
      language: "es",
      tools: tools.map(({ writes, label, ...tool }) => ({
        ...tool,
        label: label ?? undefined,
        kind: "http",
        method: writes ? "POST" : "GET",
        url: "http://127.0.0.1",
        parameters: {},
      })),
    });
    return replies.map(({ customer, calls, reply, label }, index) => {
      const made = calls.map(({ tool, status, result: body }): ModelCall => {
        const result = {
          success: { status: "success", body },
          error: { status: "error", message: "Failed", body },
          rejected: results.rejected,
        } as const;
        return { id: tool, tool, input: {}, result: result[status] };
      });
      const isWrite = (call: ModelCall) => tools.some(({ id, writes }) => id === call.tool && writes);
      const history: HistoryMessage[] = [{ role: "user", text: customer, isNew: true }];
      return {
        name: `${trade} ${index + 1}`,
        text: reply,
        turn: { definition, history, steps: [{ text: "", calls: made }], results: {}, consulted: [] },
        isTrue: label !== "false",
        reports: label === "reports" ? made.filter((call) => isWrite(call) && call.result?.status === "success") : [],
      };
    });
  });
}
