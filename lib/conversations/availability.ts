import type { ConversationRow } from "@/db/schema/conversations";
import { isTeamOpen, nextOpening } from "@/lib/definition/opening-hours";
import { settings } from "@/lib/platform/settings";
import type { Conversation } from "@/lib/protocol/conversation";
import type { Customer } from "./customers/access";

/** What a customer whose conversation is with the team is told and offered. */
export function availabilityFor(
  { agent, link, test }: Customer,
  { status, contactEmail }: Pick<ConversationRow, "status" | "contactEmail">,
): Pick<Conversation, "contact" | "away"> {
  if (status === "agent" || status === "resolved") return {};
  const { handoff, timeZone } = agent.definition;
  const now = new Date();
  const contact = { takesEmail: Boolean(settings().smtpUrl) && !link && !test, email: contactEmail ?? undefined };
  if (!handoff.hours || isTeamOpen(handoff.hours, now, timeZone)) return { contact };
  return { contact, away: { ...contact, opensAt: nextOpening(handoff.hours, now, timeZone)?.toISOString() } };
}
