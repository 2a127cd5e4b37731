import type { ConversationRow } from "@/db/schema/conversations";
import type { ActionPart } from "@/lib/protocol/parts";
import type { Ticket } from "./turns/queue";

/** A customer's input, stored. With a ticket, it starts a turn; without, any reply arrives on `/events`. */
export type Receipt = {
  conversation: ConversationRow;
  ticket?: Ticket;
  answered?: { card: ActionPart; messageId: string };
};
