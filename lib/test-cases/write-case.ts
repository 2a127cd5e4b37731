import type { CaseInput, CustomerTurn } from "@/lib/definition/test-case";
import type { Texts } from "@/lib/language/texts";
import type { CardValue } from "@/lib/protocol/parts";

// Shorthand for the cases that ship with the demo and the templates.

export const says = (text: string): CustomerTurn => ({ type: "message", text });
export const accepts = (value?: CardValue): CustomerTurn => ({ type: "answer", status: "accepted", value });
export const rejects: CustomerTurn = { type: "answer", status: "rejected" };
export const script = (...turns: CustomerTurn[]) => ({ type: "scripted" as const, turns });

export const asksForPerson = ({ personCase }: Texts["templates"]): CaseInput => ({
  name: personCase.name,
  customer: script(says(personCase.message)),
  expectations: [{ type: "handoff" }],
});
