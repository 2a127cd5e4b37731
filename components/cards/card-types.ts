import { CircleCheckBig, ListChecks, ShieldCheck, TextCursorInput } from "lucide-react";
import type { Action } from "@/lib/definition/schema/action";
import type { Language } from "@/lib/language/languages";
import { textsIn } from "@/lib/language/texts";
import type { CardInput } from "./card-inputs";

export const cardIcons = { consent: ShieldCheck, confirm: CircleCheckBig, select: ListChecks, form: TextCursorInput };

/** A new card, which keeps what the admin wrote on the one that it replaces. */
export function newCard(type: Action["type"], language: Language, inputs: CardInput[], replaced?: Action): Action {
  const { cardMessages } = textsIn(language).starters;
  const written = replaced && replaced.message !== cardMessages[replaced.type] ? replaced.message : "";
  const shared = { message: written || cardMessages[type], onReject: replaced?.onReject ?? "continue" };
  if (type === "form") return { type, ...shared, fields: [] };
  if (type !== "select") return { type, ...shared };
  const open = inputs.filter((input) => !input.askedElsewhere);
  const input = open.find(({ options }) => options) ?? open[0];
  return { type, ...shared, name: input?.name ?? "", options: input?.options ?? [] };
}
