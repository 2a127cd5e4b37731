import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { createClient } from "./create-client";
import { ANSWER_MS, SILENCE_MS } from "./http";

const start = { type: "start", messageId: "reply", messageMetadata: { conversationId: "conv" } };
const half = [start, { type: "text-start" }, { type: "text-delta", delta: "Half" }];
const whole = { id: "reply", role: "assistant", position: 1, parts: [{ type: "text", text: "Half, and the rest" }] };

/** A response that sends these events and then nothing, not even its end. */
const stalledAfter = (events: object[], signal: AbortSignal) =>
  new Response(
    new ReadableStream({
      start(stream) {
        for (const event of events) stream.enqueue(`data: ${JSON.stringify(event)}\n\n`);
        signal.addEventListener("abort", () => stream.error(signal.reason));
      },
    }).pipeThrough(new TextEncoderStream()),
  );

let network: "up" | "down" | "silent";
let client: ReturnType<typeof createClient>;
const shown = () => client.getState().messages.map(({ parts, progress }) => [parts[0], progress]);

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  network = "up";
  vi.stubGlobal("fetch", async (url: string, { signal }: { signal: AbortSignal }) => {
    if (network === "silent") await new Promise((resolve) => signal.addEventListener("abort", resolve));
    if (network !== "up") throw new TypeError("Failed to fetch");
    if (url.endsWith("/conv")) return Response.json({ status: "agent", replying: false, messages: [whole] });
    return stalledAfter(url.endsWith("/chat") ? half : [], signal);
  });
  client = createClient({ server: "http://127.0.0.1", token: "token" });
});

afterEach(() => {
  client.destroy();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it("says that a message was not sent when nothing answers", async () => {
  network = "silent";
  client.send("Hello");
  await vi.advanceTimersByTimeAsync(ANSWER_MS);
  expect(client.getState()).toMatchObject({ replying: false, error: { code: "network" } });
  expect(shown()).toEqual([[{ type: "text", text: "Hello" }, "failed"]]);
});

it("shows the whole reply when its stream goes silent half-way", async () => {
  client.send("Hello");
  await vi.advanceTimersByTimeAsync(SILENCE_MS - 1);
  expect(shown()[0]).toEqual([{ type: "text", text: "Half" }, "streaming"]);
  await vi.advanceTimersByTimeAsync(1);
  expect(shown()[0]).toEqual([whole.parts[0], undefined]);
});

it("sends a failed message again once the server is back", async () => {
  client.send("Hello");
  await vi.advanceTimersByTimeAsync(0);
  network = "down";
  client.send("Anyone?");
  await vi.advanceTimersByTimeAsync(ANSWER_MS);
  expect(shown().at(-1)).toEqual([{ type: "text", text: "Anyone?" }, "failed"]);
  network = "up";
  await vi.advanceTimersByTimeAsync(SILENCE_MS);
  expect(shown().at(-1)).toEqual([{ type: "text", text: "Anyone?" }, undefined]);
  expect(client.getState().error).toBeUndefined();
});
