import type { Check, Reply } from "@/lib/engine/report";
import type { Localized } from "@/lib/language/languages";
import { asWritten, localize, texts } from "@/lib/language/texts";

export type Fault = Pick<Check, "title" | "reason">;

/** Why a check did not pass. */
export const reasons = texts.testCases.reasons;

/** What can go wrong in a case whatever it expects. */
export const faults = texts.testCases.faults;

/** A reply that came of a provider's failure says nothing about the draft, so it must not pass for one. */
export function providerFault({ events }: Reply): Fault | undefined {
  const event = events.find((one) => one.type === "error" || one.type === "unreviewed");
  return (
    event && { title: event.type === "error" ? faults.model : faults.unreviewed, reason: asWritten(event.message) }
  );
}

export const wordCheck = ({ title, reason }: Fault): Localized =>
  reason ? localize((language) => `${title[language]} — ${reason[language]}`) : title;
