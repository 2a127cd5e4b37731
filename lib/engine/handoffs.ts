import { isTeamOpen, nextOpening } from "@/lib/definition/opening-hours";
import type { Definition } from "@/lib/definition/schema/definition";
import { render } from "@/lib/definition/template/render";
import type { Language } from "@/lib/protocol/language";
import type { ActionPart } from "@/lib/protocol/parts";
import { phrases } from "./phrases";
import { buildScope, type ScopeSource } from "./scope";
import type { Handoff, Turn } from "./turn";

/** The customer is told `message`, else the agent's handoff message, else the default. */
export function handoffNotice(turn: ScopeSource, message?: string): string {
  const { definition } = turn;
  const written = render(message?.trim() || definition.handoff.message || "", buildScope(turn)).trim();
  return written || phrases[definition.language].handoffNotice;
}

export function handoff(turn: ScopeSource, why: Omit<Handoff, "type" | "notice">, message?: string): Handoff {
  return { type: "handoff", ...why, notice: handoffNotice(turn, message) };
}

/** Outside opening hours the notice ends with when to expect an answer, whoever worded the rest of it. */
export function withOpeningHours(definition: Definition, now: Date, handoff: Handoff): Handoff {
  const { language, timeZone } = definition;
  const { hours } = definition.handoff;
  if (!hours || isTeamOpen(hours, now, timeZone)) return handoff;
  const back = nextOpening(hours, now, timeZone)?.toLocaleString(language, {
    timeZone,
    weekday: "long",
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "shortGeneric",
  });
  return { ...handoff, notice: `${handoff.notice}\n\n${phrases[language].teamAway(back)}` };
}

/** A limit's handoff that overtakes the model's keeps its reason for the team, and that reason's own message. */
export function joinHandoffs({ definition }: Turn, limit: Handoff, models: Handoff): Handoff {
  const hasMessage = definition.handoff.reasons.some(({ name, message }) => name === models.reason && message?.trim());
  return {
    ...limit,
    summary: `${limit.summary}\n${[models.reason, models.summary].filter(Boolean).join(" — ")}`,
    notice: hasMessage ? `${limit.notice}\n\n${models.notice}` : limit.notice,
  };
}

export function failure(language: Language, summary: string): Handoff {
  const { failure: reason, apology: notice } = phrases[language];
  return { type: "handoff", cause: "failure", reason, summary, notice };
}

export function unknownWrite(language: Language, toolLabel: string): Handoff {
  const { unknownOutcome: reason, unknownOutcomeSummary, unknownWrite: notice } = phrases[language];
  return { type: "handoff", cause: "unknown_write", reason, summary: unknownOutcomeSummary(toolLabel), notice };
}

export function cardRejected(turn: Turn, card: ActionPart): Handoff {
  const { cardRejected: reason, cardRejectedSummary } = phrases[turn.definition.language];
  return handoff(turn, { cause: "card", reason, summary: cardRejectedSummary(card.message) });
}
