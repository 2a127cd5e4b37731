import { expect, it } from "vitest";
import { readEvents } from "./http";

it("reads the same events wherever the stream is split, and drops one that was cut short", async () => {
  const wire = new TextEncoder().encode(
    ':\n\nevent: text\nid: 3\ndata: "año\u2028data: 😀"\n\ndata: [DONE]\n\nevent: text\ndata: "cut',
  );
  for (let at = 0; at < wire.length; at++) {
    const body = new ReadableStream({
      start(controller) {
        for (const piece of [wire.slice(0, at), wire.slice(at)]) controller.enqueue(piece);
        controller.close();
      },
    });
    const events: object[] = [];
    await readEvents(new Response(body), (event) => events.push(event));
    expect(events).toEqual([{ event: "text", data: '"año\u2028data: 😀"' }, { data: "[DONE]" }]);
  }
});
