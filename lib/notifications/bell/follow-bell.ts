import { asPerson, type Person } from "@/lib/notifications/as-person";
import { coalesced } from "@/lib/platform/coalesced";
import { openEventStream } from "@/lib/platform/http/event-stream";
import { readBell } from "./read-bell";
import { bells } from "./ring";

/** Sends the whole bell now and at each change, so a client that reconnects has missed nothing. */
export function followBell({ userId }: Person, request: Request): Response {
  const stream = openEventStream();
  const send = coalesced(async () => {
    // Asked each time, because a stream can outlive a session or a membership.
    const bell = await readBell(await asPerson.identify(request));
    stream.send({ event: "bell", data: JSON.stringify(bell) });
  }, stream.close);
  bells.follow(userId, stream.closed, send);
  send();
  return stream.response;
}
