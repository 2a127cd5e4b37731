import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { z } from "zod";
import { chunk, type ProviderReply, startProvider } from "@/e2e/support/provider";
import { startToolServer } from "@/e2e/support/tool-server";
import { connect } from "./connect";
import { embed } from "./embed";
import type { ProviderConfig } from "./provider-config";
import { drain } from "./send";

const [main, spare, embedder] = await Promise.all([startProvider(), startProvider(), startToolServer()]);
const onFallback = vi.fn();
let config: ProviderConfig;
let workspaces = 0;

const connected = (more: Partial<ProviderConfig> = {}) =>
  connect({ ...config, ...more }, { timings: { backoffMs: [0, 0], doubtMs: 0 }, onFallback });
const reply = () => drain(connected().step({ system: "Help.", history: [{ role: "user", text: "Hola" }] }));
const question = { system: "Judge.", prompt: "Hola", schema: z.object({}) };

afterAll(() => Promise.all([main.close(), spare.close(), embedder.close()]));
beforeEach(() => {
  main.reset();
  spare.reset();
  onFallback.mockClear();
  config = {
    ...{ kind: "compatible", baseUrl: main.url, apiKey: "main-key", model: "big", profile: "standard", guarded: false },
    workspaceId: `w${++workspaces}`,
    fallbackModel: "spare",
    services: { fallback: { kind: "compatible", baseUrl: spare.url } },
  };
});

test.each([401, 429, 503, 400])(
  "after a %i the second provider answers at once, and goes on doing so",
  async (status) => {
    main.script(() => ({ status, message: "Your credit balance is too low" }));
    for (let turn = 0; turn < 2; turn++)
      expect(await reply()).toMatchObject({ step: { text: "OK" }, usage: { model: "spare" } });
    expect(main.requests).toHaveLength(1);
    expect(spare.requests.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined]);
    expect(onFallback.mock.calls).toMatchObject([[{ message: expect.stringMatching(/^big: .*too low/) }]]);
  },
);

test("one workspace's failure sends no other to its second provider", async () => {
  main.script(() => (main.requests.length === 1 ? { status: 503 } : { text: "Hola" }));
  await reply();
  config.workspaceId = "another";
  expect((await reply()).step.text).toBe("Hola");
});

test("the first is tried again when the second fails too", async () => {
  main.script(() => (main.requests.length === 1 ? { status: 503 } : { text: "Hola" }));
  spare.script(() => ({ status: 503, message: "Also down" }));
  await expect(reply()).rejects.toThrow(/^big: .*Scripted failure · spare: .*Also down$/);
  expect((await reply()).step.text).toBe("Hola");
});

test.each<ProviderReply>([{ chunks: [chunk({ content: "Hola, " })] }, { status: 400, message: "prompt is too long" }])(
  "the second is not asked after %j",
  async (failure) => {
    main.script(() => failure);
    await expect(reply()).rejects.toThrow();
    expect(spare.requests).toEqual([]);
  },
);

test("only reviews go to the reviewing model, which shares the service unless it has its own", async () => {
  const { ask, askReviewer } = connected({ reviewModel: "small" });
  await ask(question);
  expect((await askReviewer(question)).usage.model).toBe("small");
  await connected({ reviewModel: "far", services: { review: config.services?.fallback } }).askReviewer(question);
  expect([main, spare].map(({ requests }) => requests.map(({ body }) => body.model))).toEqual([
    ["big", "small"],
    ["far"],
  ]);
});

test("a late review is also asked of the second, and the first still counts if that one fails", async () => {
  const { askReviewer } = connect(config, { timings: { backoffMs: [], reviewMs: 0 }, onFallback });
  main.script(() => new Promise(() => {}));
  spare.script(() => ({ text: "{}" }));
  expect(await askReviewer(question)).toMatchObject({ value: {}, usage: { model: "spare" } });
  expect(onFallback.mock.calls).toMatchObject([[{ message: expect.stringMatching(/^big: .*timed out/) }]]);
  await Promise.all(main.requests.map(({ closed }) => closed));

  const refused = new Promise<void>((resolve) =>
    spare.script(({ closed }) => {
      resolve(closed);
      return { status: 401 };
    }),
  );
  main.script(() => refused.then(() => ({ text: "{}" })));
  const { value, usage } = await askReviewer(question);
  expect([value, usage.model]).toEqual([{}, undefined]);
});

test("only a guided reviewer that may be local gets more than 10 seconds", () => {
  const hosted = { reviewModel: "r", services: { review: { kind: "openai" as const } } };
  const cases: Partial<ProviderConfig>[] = [{}, { profile: "guided" }, { profile: "guided", ...hosted }];
  expect(cases.map((more) => connected(more).reviewMs)).toEqual([10_000, 180_000, 10_000]);
});

test("texts that overflow llama.cpp's batch are embedded by their beginnings", async () => {
  const inputIn = (body: unknown) => z.object({ input: z.array(z.string()) }).parse(body).input;
  const error = { message: "input is too large to process. increase the physical batch size" };
  embedder.respond(({ body }) =>
    inputIn(body).some((text) => text.length > 1200)
      ? { status: 500, body: { error } }
      : { body: { data: inputIn(body).map((text, index) => ({ index, embedding: [text.length] })) } },
  );
  const { vectors } = await embed({ ...config, baseUrl: embedder.url }, ["a".repeat(2000), "b".repeat(900)]);
  expect(vectors).toEqual([[979], [900]]);
});
