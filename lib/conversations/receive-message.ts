import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/connection";
import { conversations } from "@/db/schema/conversations";
import { claimFiles } from "@/lib/attachments/claim-files";
import { newId } from "@/lib/definition/new-id";
import { declaredOnly } from "@/lib/engine/scope";
import { initialState } from "@/lib/engine/state";
import { AppError, invalid } from "@/lib/server/errors";
import { parse } from "@/lib/server/parse";
import { enforceRateLimits } from "@/lib/server/rate-limit";
import type { IncomingMessage } from "./chat-request";
import { type Customer, ownedBy } from "./customers/access";
import { partsOf } from "./message-content";
import type { Receipt } from "./receipt";
import { closeCard } from "./store/cards";
import { lockRow, withConversation } from "./store/lock";
import { findMessage, saveMessage } from "./store/messages";
import { setStatus } from "./store/set-status";
import { enqueue } from "./turns/queue";

/** Fewer than a turn loads as history, so none that is accepted can go unread. */
const MAX_QUEUED = 50;

const idOfReply = {
  en: "That id belongs to a reply. Give each message an id of its own.",
  es: "Ese id es de una respuesta. Dale a cada mensaje un id propio.",
};

const pageVariablesSchema = z.object({
  variables: z.record(z.string(), z.union([z.string().max(2000), z.number(), z.boolean(), z.null()])),
});

async function openConversation(tx: Database, customer: Customer, firstMessageId: string) {
  const { agent, agentId, customerId, test } = customer;
  const [created] = await tx
    .insert(conversations)
    .values({
      id: newId("conv"),
      workspaceId: agent.workspaceId,
      agentId,
      customerId,
      firstMessageId,
      test,
      state: initialState(),
    })
    .onConflictDoNothing()
    .returning();
  return created ?? lockRow(tx, and(ownedBy(customer), eq(conversations.firstMessageId, firstMessageId)));
}

/** Stores a customer's message and queues it for the agent, unless the team has the conversation. */
export async function receiveMessage(customer: Customer, input: IncomingMessage): Promise<Receipt> {
  const { conversationId, message } = input;
  const { agentId, customerId, address, agent } = customer;
  const { variables } = parse(pageVariablesSchema, { variables: declaredOnly(agent.definition, input.variables) });
  await enforceRateLimits([
    { key: `messages:${agentId}:${customerId}`, perMinute: 30 },
    { key: `messages:${address}`, perMinute: 240 },
    { key: `messages:${agentId}`, perMinute: 3000 },
  ]);

  const which = conversationId
    ? ownedBy(customer, conversationId)
    : (tx: Database) => openConversation(tx, customer, message.id);
  return withConversation(which, async (locked) => {
    const { row } = locked;
    const earlier = await findMessage(locked, message.id);
    if (earlier?.role === "user") return { conversation: row };
    // The reply being written is not stored yet, and would overwrite a message that took its id.
    if (earlier || message.id === row.reply?.id) throw invalid([{ path: "message.id", message: idOfReply }]);
    if (row.queue.length >= MAX_QUEUED) {
      const busy = { en: "Wait for the reply before writing more.", es: "Espera la respuesta antes de escribir más." };
      throw new AppError("rate_limited", busy, { retryAfterSeconds: 10 });
    }

    await closeCard(locked, "dismissed");
    const files = await claimFiles(locked, "customer", message.fileIds);
    await saveMessage(locked, { id: message.id, role: "user", parts: partsOf(message.text, files) });
    row.pageUrl = input.page ?? row.pageUrl;
    row.user = customer.user ?? null;
    row.pageVariables = Object.fromEntries(
      Object.entries({ ...row.pageVariables, ...variables }).filter(([, value]) => value !== null),
    );

    if (row.status === "resolved") await setStatus(locked, "agent");
    if (row.status !== "agent") return { conversation: row };
    return { conversation: row, ticket: await enqueue(locked, { type: "message", messageId: message.id }) };
  });
}
