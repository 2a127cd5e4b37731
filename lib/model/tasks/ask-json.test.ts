import { afterAll, beforeEach, expect, test } from "vitest";
import { z } from "zod";
import { chunk, startProvider } from "@/e2e/support/provider";
import { connect } from "@/lib/model/connect";

const provider = await startProvider();
const ask = (showSchema?: boolean) =>
  connect(
    { kind: "compatible", baseUrl: provider.url, model: "m", profile: "standard", guarded: false },
    { timings: { backoffMs: [0, 0] } },
  ).ask({ system: "Review.", prompt: "Hola", schema: z.object({ reasons: z.array(z.string()) }), showSchema });
const formats = () => provider.requests.map(({ body }) => body.response_format?.type);

afterAll(provider.close);
beforeEach(provider.reset);

test.each([
  '{"reasons":["a } b"]}',
  'Sure {ok}:\n```json\n{"reasons":["a } b"]}\n```\nAnything else?',
  '<think>{"reasons":[]} or {</think>{"reasons":["a } b"]}',
  'maybe {"reasons":[]}, no </think> {"reasons":["a } b"]}',
])("reads %j in one call", async (text) => {
  provider.script(() => ({ text }));
  expect(await ask()).toEqual({ value: { reasons: ["a } b"] }, usage: { inputTokens: 100, outputTokens: 10 } });
  expect(formats()).toEqual(["json_schema"]);
});

test.each([
  '{"reasons":["says </think>", "and <think>"]}',
  'Hm. </think>{"reasons":["says </think>", "and <think>"]}',
  '{"reasons":["says </think>", "and <think>"]}\n</think>',
])("takes the tags in %j for no end of reasoning", async (text) => {
  provider.script(() => ({ text }));
  expect((await ask()).value).toEqual({ reasons: ["says </think>", "and <think>"] });
});

test.each(["length", "content_filter"])(
  "never reads a draft from an answer that ends with %s",
  async (finishReason) => {
    const cut = { text: '{"reasons":[]} No, wait: {"reasons":["a', finishReason };
    provider.script(() => (provider.requests.length === 2 ? { text: '{"reasons":["ab"]}' } : cut));
    expect(await ask()).toEqual({ value: { reasons: ["ab"] }, usage: { inputTokens: 200, outputTokens: 20 } });
    expect((await ask()).value).toBeUndefined();
  },
);

test("asks in words when the server refuses json_schema", async () => {
  provider.script(({ body }) => (body.response_format ? { status: 400 } : { text: '{"reasons":[]}' }));
  expect((await ask()).value).toEqual({ reasons: [] });
  expect(formats()).toEqual(["json_schema", undefined]);
  expect(provider.requests[1]?.system).toContain('"required":["reasons"]');
});

test("asks again when the answer is cut short, since nobody saw it", async () => {
  const cut = { chunks: [chunk({ content: '{"rea' })] };
  provider.script(() => (provider.requests.length === 1 ? cut : { text: '{"reasons":[]}' }));
  expect((await ask()).value).toEqual({ reasons: [] });
});

test.each(["No problems.", '{"reasons":"none"}', '{"reasons":[', ""])("%j is unreadable, not a value", async (text) => {
  provider.script(() => ({ text }));
  expect(await ask()).toEqual({ value: undefined, usage: expect.any(Object) });
});

test("a refused key is not taken for a refused schema", async () => {
  provider.script(() => ({ status: 401 }));
  await expect(ask()).rejects.toThrow("refused the API key");
  expect(provider.requests).toHaveLength(1);
});

test.each(["refuses", "ignores"])("a schema left out of the prompt is shown to a server that %s it", async (how) => {
  provider.script(({ system, body }) => {
    if (how === "refuses" && body.response_format) return { status: 400 };
    return { text: system.includes('"required"') ? '{"reasons":[]}' : "All good." };
  });
  expect((await ask(false)).value).toEqual({ reasons: [] });
  expect(provider.requests.map(({ system }) => system === "Review.")).toEqual([true, false]);
});
