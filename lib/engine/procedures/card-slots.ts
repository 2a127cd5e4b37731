import type { Action } from "@/lib/definition/schema/action";
import type { Locale } from "@/lib/definition/template/filters";
import type { Scope, Values } from "@/lib/definition/template/render";
import { isRuledOut } from "@/lib/engine/gate/lay-out-form";
import { renderCard } from "@/lib/engine/gate/render-card";
import type { OpenCard, Slot } from "@/lib/engine/ports";
import type { Turn } from "@/lib/engine/turn";
import type { ActionPart } from "@/lib/protocol/parts";
import { stepAt } from "./position";
import { findInReply, findValue } from "./read-value";
import { findOptions, mentionedOptions } from "./reading/find-options";
import { running } from "./task";

/** What a card asks for, as questions. Words cannot give a file. */
export function slotsOfCard(card: ActionPart, selectName: string): Slot[] {
  const { kind, message, options, multiple, fields = [] } = card;
  if (kind === "select") return [{ variable: selectName, question: message, expect: "choice", options, multiple }];
  return fields.flatMap((field): Slot[] => {
    const { name, label, type, options } = field;
    if (type === "file" || isRuledOut(field)) return [];
    const expect = type === "select" ? "choice" : type === "textarea" ? "text" : type;
    return [{ variable: name, question: label, expect, options }];
  });
}

/** The same for a card that is not on screen. One whose options are not known yet has none. */
export function slotsOfAction(action: Action, scope: Scope): Slot[] {
  const card = renderCard(action, scope, []);
  return card ? slotsOfCard(card, action.type === "select" ? action.name : "") : [];
}

/** The card that the customer wrote at instead of answering it. */
export function openCard({ dismissed, state }: Turn): OpenCard | undefined {
  if (!dismissed?.card) return undefined;
  const { card, for: waiting } = dismissed;
  const task = running(state.task);
  const step = task && stepAt(task);
  const ofStep = step?.type === "card" && step.action.type === "select" ? step.action.name : undefined;
  const fields = slotsOfCard(card, (waiting.type === "gate" ? waiting.argument : ofStep) ?? "choice");
  const filled = card.kind === "form" ? Object.keys(card.value ?? {}) : [];
  return { kind: card.kind, message: card.message, fields, filled };
}

/** The answer of a message that is nothing but an answer to one of these questions. Several picks come as a list. */
export function bareAnswer(slots: Slot[], text: string, locale: Locale): Values | undefined {
  const fitting = slots.flatMap((slot): [string, unknown][] => {
    if (slot.expect !== "choice") {
      const found = findInReply(slot, text, locale);
      return found?.alone ? [[slot.variable, found.value]] : [];
    }
    const picks = findOptions(text, slot.options, slots.length === 1);
    return picks.length > 0 ? [[slot.variable, picks.length > 1 || slot.multiple ? picks : picks[0]]] : [];
  });
  return fitting.length === 1 ? Object.fromEntries(fitting) : undefined;
}

/** The options and the email or phone that a longer text mentions, where only one of these questions can be meant. */
export function mentionedValues(slots: Slot[], text: string, locale: Locale): Values {
  const found = slots.flatMap((slot): [string, unknown][] => {
    if (slot.expect === "email" || slot.expect === "contact")
      return [[slot.variable, findValue(slot, text, locale)?.value]];
    const picks = mentionedOptions(text, slot.options).map(({ value }) => value);
    if (slot.multiple) return picks.length > 0 ? [[slot.variable, picks]] : [];
    return picks.length === 1 ? [[slot.variable, picks[0]]] : [];
  });
  const isOwn = ([name, value]: [string, unknown]) => !found.some(([other, same]) => other !== name && same === value);
  return Object.fromEntries(found.filter((entry) => entry[1] !== undefined && isOwn(entry)));
}
