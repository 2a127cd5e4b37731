import type { TurnResult } from "./customer";
import { calls } from "./definitions";

// Short ways to write procedures in tests.

export const say = (text: string) => ({ type: "say", text });
export const ask = (variable: string, extra = {}) => ({ type: "ask", variable, question: `${variable}?`, ...extra });
export const card = (action: object) => ({ type: "card", action: { message: "Sure?", ...action } });
export const run = (id: string, extra = {}) => ({ type: "tool", tool: id, ...extra });
export const when = (condition: object, steps: object[], otherwise: object[] = []) => ({
  type: "branch",
  cases: [{ when: condition, steps }],
  otherwise,
});
export const structured = (id: string, steps: object[], trigger = `I want ${id}`) => ({
  id,
  name: id,
  type: "structured",
  trigger,
  steps,
});
export const free = (id: string, body: string, extra = {}) => ({
  id,
  name: id,
  type: "free",
  trigger: `I want ${id}`,
  body,
  ...extra,
});
export const start = (id: string, values?: object) => calls("start_procedure", { id, values });

export const texts = (turn: TurnResult) => turn.parts.flatMap((part) => (part.type === "text" ? [part.text] : []));
