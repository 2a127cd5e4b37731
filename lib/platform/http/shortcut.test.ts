import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { listen } from "@/e2e/support/http";
import { openEventStream } from "./event-stream";
import { anyone, route } from "./route";
import { addShortcut, takeShortcut } from "./shortcut";

test("a shortcut streams its route, ends when the client leaves, and leaves other requests alone", async () => {
  const stream = openEventStream();
  const feed = route({ summary: "", access: anyone, params: z.object({ id: z.string() }) }, async ({ params }) => {
    stream.send({ data: params.id });
    return stream.response;
  });
  addShortcut(/^\/feeds\/(?<id>\w+)$/, feed);
  const server = await listen((request, response) => void (takeShortcut(request, response) || response.end("Next")));
  onTestFinished(server.close);

  const response = await fetch(`${server.url}/feeds/a1`);
  expect(response.headers.get("x-content-type-options")).toBe("nosniff");
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  expect((await reader?.read())?.value).toBe("data: a1\n\n");
  await Promise.all([once(stream.closed, "abort"), reader?.cancel()]);

  expect(await (await fetch(`${server.url}/feeds/a1`, { method: "OPTIONS" })).text()).toBe("Next");
  expect(await (await fetch(`${server.url}/feeds/a1/more`)).text()).toBe("Next");
});

test("a stream is closed when its client left before it began", async () => {
  const stream = openEventStream();
  const leave = new AbortController();
  let gone: Promise<unknown>;
  addShortcut(
    /^\/late$/,
    route({ summary: "", access: anyone }, () => gone.then(() => stream.response)),
  );
  const server = await listen((request, response) => {
    gone = once(response, "close");
    takeShortcut(request, response);
    leave.abort();
  });
  onTestFinished(server.close);

  const closed = once(stream.closed, "abort");
  await expect(fetch(`${server.url}/late`, { signal: leave.signal })).rejects.toThrow("aborted");
  await closed;
});
