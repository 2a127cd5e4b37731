import type { CaseInput, CustomerTurn } from "@/lib/definition/test-case";
import type { CardValue } from "@/lib/protocol/parts";

// Shorthand for the cases that ship with the demo and the templates.

export const says = (text: string): CustomerTurn => ({ type: "message", text });
export const accepts = (value?: CardValue): CustomerTurn => ({ type: "answer", status: "accepted", value });
export const rejects: CustomerTurn = { type: "answer", status: "rejected" };
export const script = (...turns: CustomerTurn[]) => ({ type: "scripted" as const, turns });

export const asksForPerson = (t: (en: string, es: string) => string): CaseInput => ({
  name: t("Asking for a person reaches one", "Quien pide una persona la consigue"),
  customer: script(says(t("I want to talk to a person", "Quiero hablar con una persona"))),
  expectations: [{ type: "handoff" }],
});
