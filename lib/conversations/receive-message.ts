import type { ConversationRow } from "@/db/schema/conversations";
import { keepsCard } from "@/lib/engine/words-at-card";
import { texts } from "@/lib/language/texts";
import { notifyCustomerWrote } from "@/lib/notifications/notify";
import { AppError, invalid } from "@/lib/platform/errors";
import type { ActionPart } from "@/lib/protocol/parts";
import { claimFiles } from "./attachments/claim-files";
import type { IncomingMessage } from "./chat-request";
import type { Customer } from "./customers/access";
import { limitCustomer } from "./customers/shares";
import { partsOf } from "./message-content";
import { noteCustomer, openConversation } from "./open-conversation";
import { closeCard, waitingCard } from "./store/cards";
import { withConversation } from "./store/lock";
import { findMessage, saveMessage } from "./store/messages";
import { setStatus } from "./store/set-status";
import type { Ticket } from "./turns/queue";
import { enqueue, MAX_QUEUED } from "./turns/queue";

/**
 * The result of storing a customer's input. With a ticket, this request runs the turn; otherwise any reply arrives on
 * `/events`.
 */
export type Receipt = {
  conversation: ConversationRow;
  ticket?: Ticket;
  answered?: { card: ActionPart; messageId: string };
};

/** Stores a customer's message and queues it for the agent, unless the team has the conversation. */
export async function receiveMessage(customer: Customer, input: IncomingMessage): Promise<Receipt> {
  const { conversationId, message } = input;
  await limitCustomer("messages", customer, { customer: 30, address: 600, agent: 3000 });

  return withConversation(openConversation(customer, conversationId, message.id), async (locked) => {
    const { row } = locked;
    const earlier = await findMessage(locked, message.id);
    if (earlier?.role === "user") return { conversation: row };
    // The reply being written is not stored yet, and would overwrite a message that took its id.
    if (earlier || message.id === row.reply?.id)
      throw invalid([{ path: "message.id", message: texts.conversations.idOfReply }]);
    if (row.queue.length >= MAX_QUEUED) {
      const busy = texts.conversations.busy;
      throw new AppError("rate_limited", busy, { retryAfterSeconds: 10 });
    }

    const waiting = message.fileIds?.length ? undefined : await waitingCard(locked);
    if (!waiting || !keepsCard(waiting, message.text)) await closeCard(locked, "dismissed");
    const files = await claimFiles(locked, "customer", message.fileIds);
    await saveMessage(locked, { id: message.id, role: "user", parts: partsOf(message.text, files) });
    noteCustomer(locked, customer, input);

    if (row.status === "resolved") await setStatus(locked, "agent");
    if (row.status !== "agent") {
      const said = message.text || files.map(({ name }) => name).join(", ");
      await notifyCustomerWrote(locked, said);
      return { conversation: row };
    }
    return { conversation: row, ticket: await enqueue(locked, { type: "message", messageId: message.id }) };
  });
}
