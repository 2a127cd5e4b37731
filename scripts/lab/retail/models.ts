import { newId } from "@/lib/definition/new-id";
import type { Model } from "@/lib/engine/ports";
import { basicModel } from "@/lib/model/basic/basic-model";
import type { Call } from "./data";
import { procedureFor, showOrders } from "./procedures";
import { inWords, type Persona } from "./wishes";

const usage = { inputTokens: 0, outputTokens: 0 };

/** Answers each new message with the calls that `meaning` gives, and has nothing more to say. */
export function scriptedModel(meaning: (text: string) => Call[]): Model {
  return {
    ...basicModel,
    name: "scripted",
    async *respond({ history }) {
      const last = history.at(-1);
      const made = last?.role === "user" ? meaning(last.text) : [];
      const calls = made.map((call) => ({ id: newId("call"), tool: call.name, input: call.arguments }));
      const text = calls.length > 0 ? "" : "Is there anything else?";
      if (text) yield text;
      return { step: { text, calls }, usage };
    },
  };
}

export const start = (id: string, values = {}): Call => ({ name: "start_procedure", arguments: { id, values } });

/** Knows which procedures a message asks for, and the order and reason that it states. It calls no tool of the shop. */
export const readerOf = ({ wishes, wantsPerson }: Persona): Model =>
  scriptedModel((text) => {
    const asked = wishes.filter((wish) => text.includes(inWords(wish)));
    if (asked.length > 0)
      return asked.map(({ write, order, reason }) => start(procedureFor[write].id, { order, reason }));
    return [
      wantsPerson ? { name: "hand_off", arguments: { reason: "Out of scope", summary: text } } : start(showOrders.id),
    ];
  });
