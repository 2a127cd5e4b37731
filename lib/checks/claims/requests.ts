import type { Action, Thing } from "@/lib/language/grammar";
import type { Claim } from "./read-claims";

// A record tool stores a request. However it is named, it books, charges and ships nothing.

/** Saying that one of these was noted leaves the customer believing that they have it. */
const HELD: Thing[] = ["appointment", "flight", "money", "message"];
const ONLY_NOTED: Action[] = ["create", "add"];

/** Whether the claim says no more than that a request was stored, and that the team will answer it. */
export function staysARequest({ action, tense, stage, things, namesStaff }: Claim): boolean {
  const isOfRequest = things.includes("request") || things.includes("details");
  if (action === "handoff") return isOfRequest || tense === "done" || tense === "state";
  if (tense === "promised") {
    // «Te confirmaremos la cita» is what the team is there for.
    if (stage === "settled" || action === "call" || action === "contact") return true;
    if (action === "message" && !things.includes("message")) return true;
  }
  if (stage !== "noted") return stage === "asked";
  if (namesStaff || (isOfRequest && !things.includes("message"))) return true;
  return ONLY_NOTED.includes(action) && !things.some((thing) => HELD.includes(thing));
}

/** Whether the claim says that what was asked for has come about, rather than something vague such as «¡Listo!». */
export const goesFurther = ({ action, tense, stage, isFaint }: Claim): boolean =>
  !isFaint || (tense !== "promised" && (stage === "settled" || action === "book"));
