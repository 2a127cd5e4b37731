import { isTeamOpen, nextOpening } from "@/lib/definition/opening-hours";
import type { Away } from "@/lib/protocol/conversation";
import { settings } from "@/lib/server/settings";
import type { Customer } from "./customers/access";
import type { ConversationRow } from "./store/lock";

/** What a customer who waits outside opening hours is told and offered. */
export function awayFor(
  { agent, link, test }: Customer,
  { status, contactEmail }: Pick<ConversationRow, "status" | "contactEmail">,
): Away | undefined {
  const { handoff, timeZone } = agent.definition;
  const now = new Date();
  if (status === "agent" || status === "resolved") return undefined;
  if (!handoff.hours || isTeamOpen(handoff.hours, now, timeZone)) return undefined;
  return {
    opensAt: nextOpening(handoff.hours, now, timeZone)?.toISOString(),
    takesEmail: Boolean(settings().smtpUrl) && !link && !test,
    email: contactEmail ?? undefined,
  };
}
