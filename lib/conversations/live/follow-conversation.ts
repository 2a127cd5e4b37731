import { forCustomer } from "@/lib/conversations/attachments/for-customer";
import { availabilityFor } from "@/lib/conversations/availability";
import { type Customer, ownedBy } from "@/lib/conversations/customers/access";
import { readSince } from "@/lib/conversations/read-conversations";
import { messageView } from "@/lib/conversations/store/messages";
import { coalesced } from "@/lib/platform/coalesced";
import { openEventStream } from "@/lib/platform/http/event-stream";
import type { LiveEvent } from "@/lib/protocol/stream";
import { changes } from "./changes";
import { keepPresent } from "./keep-present";
import { typing } from "./typing";

/**
 * Streams a conversation's changes. There is no log of events: a change is read back from the rows whose revision is
 * past the last one sent, so a client that reconnects anywhere misses nothing.
 */
export async function followConversation(customer: Customer, conversationId: string, lastEventId: number) {
  const read = (since: number) => readSince(ownedBy(customer, conversationId), since);
  const first = await read(lastEventId);
  const stream = openEventStream();
  const send = ({ event, data }: LiveEvent, id?: number) => stream.send({ event, id, data: JSON.stringify(data) });

  let sent = lastEventId;
  function sendChanges({ changed, status, replying, satisfaction, revision, ...row }: typeof first) {
    // A message that changed during this read is left for the next batch, so that it arrives with the matching status.
    const settled = changed.filter((message) => message.revision <= revision).sort((a, b) => a.revision - b.revision);
    for (const message of settled)
      send({ event: "message", data: forCustomer(messageView(message)) }, message.revision);
    send(
      { event: "status", data: { status, replying, satisfaction, ...availabilityFor(customer, { status, ...row }) } },
      revision,
    );
    sent = revision;
  }

  const notePresence = keepPresent(conversationId, stream.closed);

  // After a failure the client reconnects, and is told what is wrong then.
  const catchUp = coalesced(async () => {
    const current = await read(sent);
    if (current.revision > sent) sendChanges(current);
    notePresence(current);
  }, stream.close);

  sendChanges(first);
  changes.follow(conversationId, stream.closed, catchUp);
  typing.follow(
    conversationId,
    stream.closed,
    (notice) => notice?.who === "team" && send({ event: "typing", data: { who: "team" } }),
  );
  catchUp();
  return stream.response;
}
