import { CircleCheckBig, ListChecks, ShieldCheck, TextCursorInput } from "lucide-react";
import type { Action } from "@/lib/definition/schema/action";
import type { Language } from "@/lib/language/languages";
import type { CardInput } from "./card-inputs";

export const cardIcons = { consent: ShieldCheck, confirm: CircleCheckBig, select: ListChecks, form: TextCursorInput };

/** Customers read these, so they follow the agent's language rather than the admin's. */
const firstMessages = {
  en: {
    consent: "To continue, we need your consent to use your details for this request.",
    confirm: "Shall I go ahead?",
    select: "Choose an option.",
    form: "Please fill in these details.",
  },
  es: {
    consent: "Para continuar, necesitamos tu consentimiento para usar tus datos en esta solicitud.",
    confirm: "¿Confirmas que lo haga?",
    select: "Elige una opción.",
    form: "Completa estos datos, por favor.",
  },
};

/** A new card, which keeps what the admin wrote on the one that it replaces. */
export function newCard(type: Action["type"], language: Language, inputs: CardInput[], replaced?: Action): Action {
  const written = replaced && replaced.message !== firstMessages[language][replaced.type] ? replaced.message : "";
  const shared = { message: written || firstMessages[language][type], onReject: replaced?.onReject ?? "continue" };
  if (type === "form") return { type, ...shared, fields: [] };
  if (type !== "select") return { type, ...shared };
  const open = inputs.filter((input) => !input.askedElsewhere);
  const input = open.find(({ options }) => options) ?? open[0];
  return { type, ...shared, name: input?.name ?? "", options: input?.options ?? [] };
}
