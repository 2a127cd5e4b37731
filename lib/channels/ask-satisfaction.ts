import type { Locked } from "@/db/schema/conversations";
import { findServingAgent } from "@/lib/conversations/serving-agent";
import { addToOutbox } from "@/lib/conversations/store/outbox";
import { kinds } from "./kinds";
import { customerLanguage } from "./with-chat";

/** Asks whether the conversation helped, if the agent does that and the customer can be asked where they write. */
export async function askSatisfaction(locked: Locked): Promise<void> {
  const { tx, row } = locked;
  row.satisfactionDueAt = null;
  // The customer has just written again, and that turn's end will decide anew.
  if (row.status === "agent" && (row.leaseId || row.queue.length > 0)) return;
  const agent = await findServingAgent(row.agentId, row.test, { database: tx });
  if (!agent || agent.definition.askSatisfaction === false) return;

  if (row.channel) {
    const { kind, wroteAt } = row.channel;
    const language = customerLanguage(locked, agent.definition);
    const chat = { conversationId: row.id, language, wroteAt: wroteAt ? new Date(wroteAt) : undefined };
    const payload = kinds.find(({ name }) => name === kind)?.askSatisfaction?.(chat);
    if (!payload || !(row.channelId || row.test)) return;
    await addToOutbox(locked, { origin: "satisfaction", payload });
  }
  row.satisfactionQuestion = "open";
  row.revision++;
}
