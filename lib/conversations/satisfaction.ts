import type { ConversationRow, Locked } from "@/db/schema/conversations";
import { texts } from "@/lib/language/texts";
import { publishEvent } from "@/lib/notifications/webhooks/publish-event";
import { AppError } from "@/lib/platform/errors";
import type { Conversation, Rating } from "@/lib/protocol/conversation";
import { type Customer, ownedBy } from "./customers/access";
import { withConversation } from "./store/lock";

/** What the customer is shown: the question or their answer, until they write on. */
export const satisfactionShown = (
  row: Pick<ConversationRow, "satisfaction" | "satisfactionQuestion">,
): Conversation["satisfaction"] => (row.satisfactionQuestion === "open" ? (row.satisfaction ?? "asked") : undefined);

/** False if they were never asked. An answer still counts once they have written on, and a later one replaces it. */
export async function recordSatisfaction(locked: Locked, satisfaction: Rating): Promise<boolean> {
  const { row } = locked;
  if (!row.satisfactionQuestion) return false;
  if (row.satisfaction === satisfaction) return true;
  row.satisfaction = satisfaction;
  row.revision++;
  await publishEvent(locked, "conversation.rated");
  return true;
}

export function answerSatisfaction(customer: Customer, conversationId: string, satisfaction: Rating) {
  return withConversation(ownedBy(customer, conversationId), async (locked) => {
    if (await recordSatisfaction(locked, satisfaction)) return { satisfaction };
    throw new AppError("conflict", texts.conversations.notAskedYet);
  });
}
