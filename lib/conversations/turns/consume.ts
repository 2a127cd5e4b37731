import { and, inArray } from "drizzle-orm";
import { db } from "@/db/client";
import { conversations } from "@/db/schema/conversations";
import { loadServingAgent, type ServingAgent } from "@/lib/conversations/serving-agent";
import { leaseDeadline } from "@/lib/conversations/store/lock";
import { AppError } from "@/lib/platform/errors";
import { log } from "@/lib/platform/log";
import { metrics } from "@/lib/platform/metrics";
import { singleton } from "@/lib/platform/singleton";
import { playTurn } from "./play-turn";
import type { Ticket } from "./queue";
import type { TurnStream } from "./turn-stream";

/** The queues that this process is consuming, by lease. */
const inHand = () => singleton("leases", () => new Map<string, { conversationId: string; done: Promise<void> }>());

async function playAll(first: Ticket, agent: ServingAgent, stream?: TurnStream, address?: string): Promise<void> {
  let ticket = await playTurn(first, agent, address, stream);
  while (ticket) ticket = await playTurn(ticket, await loadServingAgent(agent.id, ticket.conversation.test), address);
}

/** Consumes a conversation's queue. It outlives the request: only the first turn is streamed to it. */
export function consume(ticket: Ticket, agent: ServingAgent, stream?: TurnStream, address?: string): void {
  const conversationId = ticket.conversation.id;
  const leaseId = String(ticket.conversation.leaseId);
  const done = playAll(ticket, agent, stream, address)
    .catch((err) => {
      // The conversation was erased, or its agent deleted.
      if (err instanceof AppError && err.code === "not_found") return;
      // The lease is left to expire, and `recoverAbandonedTurns` then hands the conversation off.
      log().error({ err, conversationId }, "a turn could not be stored");
    })
    .finally(() => {
      inHand().delete(leaseId);
      metrics().turnsInHand.dec();
      stream?.close();
    });
  inHand().set(leaseId, { conversationId, done });
  metrics().turnsInHand.inc();
}

export const isInHand = (leaseId: string | null): boolean => leaseId !== null && inHand().has(leaseId);

export async function renewLeases(): Promise<void> {
  if (inHand().size === 0) return;
  const ids = [...inHand().values()].map((held) => held.conversationId);
  await db()
    .update(conversations)
    .set({ leaseUntil: leaseDeadline })
    .where(and(inArray(conversations.id, ids), inArray(conversations.leaseId, [...inHand().keys()])));
}

export async function turnsInHandFinished(): Promise<void> {
  // Loop, because a request that was already being read can start another turn during the wait.
  while (inHand().size > 0) await Promise.all([...inHand().values()].map((held) => held.done));
}
