import { expect, it } from "vitest";
import { definitionSchema } from "@/lib/definition/schema/definition";
import type { TraceEvent } from "@/lib/engine/trace";
import { gapIn } from "./unanswered";

const definition = definitionSchema.parse({
  name: "Shop",
  prompt: "We open from Monday to Friday.",
  handoff: { reasons: [{ name: "Complaint", when: "They complain" }] },
});
const nothing: TraceEvent = { type: "search", query: "", passages: [] };
const tool: TraceEvent = { type: "tool", tool: "t", input: {}, result: { status: "success", body: {} }, ms: 0 };
const price: TraceEvent = { type: "limit", limit: "prices", name: "", reason: "", stoppedText: "", outcome: "fix" };
const handoff = (reason: string, cause: "agent" | "customer" = "agent"): TraceEvent => ({
  type: "handoff",
  cause,
  reason,
});

it.each<[string, string, TraceEvent[], string | undefined]>([
  ["¿Tienen parking?", "Lo siento, no tengo esa información.", [], "unknown"],
  ["Tem estacionamento?", "Não sei informar.", [], "unknown"],
  ["Is there parking?", "I couldn't find any information on that.", [], "unknown"],
  ["parking", "I can help you with:\n\n- Booking", [], "unmatched"],
  ["Is there parking?", "Best ask at the desk.", [nothing], "unmatched"],
  ["Is there parking?", "", [handoff("No information")], "handoff"],
  ["How much is parking?", "Please ask the team.", [price], "price"],
  ["How much is parking?", "It is $4.", [price], undefined],
  ["When do you open?", "Monday to Friday.", [nothing], undefined],
  ["¿Puedo fumar?", "No se puede fumar.", [], undefined],
  ["Where is my parcel?", "I don't have your order number yet.", [], undefined],
  ["Where is parcel 7?", "I don't know of that one.", [tool], undefined],
  ["Why is it broken?", "", [handoff("Complaint")], undefined],
  ["Can I talk to a real person?", "", [handoff("Asked", "customer")], undefined],
  ["Hola, buenas tardes, ¿qué tal?", "No tengo la respuesta a eso.", [nothing], undefined],
  ["ok, muchas gracias 👍", "No tengo la respuesta a eso.", [nothing], undefined],
])("%j answered by %j", (question, reply, events, cause) => {
  expect(gapIn({ question, reply, events, definition })).toBe(cause);
});
