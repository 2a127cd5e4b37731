import { once } from "node:events";
import { request } from "node:http";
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
  addShortcut({ method: "GET", path: /^\/feeds\/(?<id>\w+)$/, handler: feed });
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
  const handler = route({ summary: "", access: anyone }, () => gone.then(() => stream.response));
  addShortcut({ method: "GET", path: /^\/late$/, handler });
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

test("a shortcut reads a body, and refuses one that never ends", async () => {
  const body = z.object({ text: z.string() });
  const handler = route({ summary: "", access: anyone, body, response: body }, async (input) => input.body);
  addShortcut({ method: "POST", path: /^\/echo$/, handler });
  const server = await listen(takeShortcut);
  onTestFinished(server.close);

  const echoed = await fetch(`${server.url}/echo`, { method: "POST", body: '{"text":"año"}' });
  expect(await echoed.json()).toEqual({ text: "año" });

  const endless = request(`${server.url}/echo`, { method: "POST" }).on("error", () => {});
  endless.write("x".repeat(200_000));
  const [refusal] = await once(endless, "response");
  expect(refusal).toMatchObject({ statusCode: 413, headers: { connection: "close" } });
});
