import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";
import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { hold } from "@/e2e/support/definitions";
import { chunk, type ProviderReply, startProvider } from "@/e2e/support/provider";
import { startToolServer } from "@/e2e/support/tool-server";
import { definitionSchema } from "@/lib/definition/schema/definition";
import type { RespondRequest } from "@/lib/engine/ports";
import type { ProviderConfig } from "@/lib/model/provider-config";
import { settings } from "@/lib/platform/settings";
import type { HistoryMessage, ModelStep } from "@/lib/protocol/history";
import { createModel } from "./create-model";
import { TEAM_MARK } from "./providers/to-model-messages";

const [provider, server] = await Promise.all([startProvider(), startToolServer()]);
const KEY = "sk-test-0123456789";
const DOUBT_MS = 20;
const hello: HistoryMessage = { role: "user", text: "Hola" };
const never = new Promise<never>(() => {});
let yielded: string[];

function start(request: Partial<RespondRequest> = {}, config: Partial<ProviderConfig> = {}) {
  const model = createModel(
    {
      kind: "compatible",
      baseUrl: provider.url,
      apiKey: KEY,
      model: "m",
      profile: "standard",
      guarded: false,
      ...config,
    },
    { timings: { backoffMs: [0, 0], doubtMs: DOUBT_MS } },
  );
  const definition = definitionSchema.parse({ name: "Agent" });
  const scope = { language: "es" as const, timeZone: "UTC", now: new Date(), values: {} };
  return model.respond({
    system: "Be brief.",
    prompt: { definition, scope, firstReply: true },
    history: [hello],
    tools: ["book", "find"].map((name) => ({ name, description: name, parameters: { type: "object" } })),
    definition,
    scope,
    signal: new AbortController().signal,
    ...request,
  });
}

async function respond(...args: Parameters<typeof start>) {
  const running = start(...args);
  for (;;) {
    const next = await running.next();
    if (next.done) return next.value;
    yielded.push(next.value);
  }
}

const play = (...replies: ProviderReply[]) => provider.script(() => replies.shift() ?? { text: "OK" });

/** The step as it comes back from the database after a card, with its results. */
function resumed(step: ModelStep): HistoryMessage[] {
  const calls = step.calls.map((call) => ({ ...call, result: { status: "success", body: 1 } }));
  return [hello, { role: "assistant", steps: [JSON.parse(JSON.stringify({ ...step, calls }))] }];
}

const printers = (["error", "warn", "info"] as const).map((level) => vi.spyOn(console, level));

afterAll(() => Promise.all([provider.close(), server.close()]));
beforeEach(() => {
  yielded = [];
  provider.reset();
  server.reset();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  expect(provider.invalid).toEqual([]);
  for (const printer of printers) expect(printer).not.toHaveBeenCalled();
});

describe("a reply", () => {
  test("takes a call that the server left as text, and shows none of it", async () => {
    play({ text: '\n<tools>\n{"name": "book", "arguments": {"day": 3}}\n</tools>' });
    expect((await respond()).step).toMatchObject({ text: "", calls: [{ tool: "book", input: { day: 3 } }] });
    expect(yielded).toEqual([]);
  });

  test("streams its text and returns its calls and usage", async () => {
    play({ text: "Un momento", calls: [{ tool: "book", input: { day: 3 } }] });
    expect(await respond({}, { baseUrl: `${provider.url}/chat/completions/` })).toEqual({
      step: { text: "Un momento", calls: [{ id: expect.any(String), tool: "book", input: { day: 3 } }] },
      usage: { inputTokens: 100, outputTokens: 10 },
    });
    expect(yielded).toEqual(["Un ", "momento"]);
    expect(provider.requests).toMatchObject([
      { system: "Be brief.", tools: ["book", "find"], headers: { authorization: `Bearer ${KEY}` } },
    ]);
  });

  test("is asked for with a valid history, whatever is in it", async () => {
    const empty: HistoryMessage = { role: "assistant", steps: [{ text: " ", calls: [] }] };
    await respond({
      tools: [],
      history: [{ role: "user", text: "a\ud83d" }, empty, { role: "team", text: "Soy Ana" }],
    });
    expect(provider.requests[0]?.messages).toEqual([
      { role: "user", content: "a\ufffd" },
      { role: "assistant", content: `${TEAM_MARK}\nSoy Ana` },
    ]);
  });

  test("survives chunks without choices and no finish reason, and its usage is estimated", async () => {
    play({ chunks: [{ id: "x" }, chunk({ content: "Hola, Ana" }), { choices: null, error: null }, "[DONE]"] });
    const { step, usage } = await respond();
    expect(step.text).toBe("Hola, Ana");
    expect(usage.inputTokens).toBeGreaterThan(usage.outputTokens);
    expect(usage.outputTokens).toBeGreaterThan(0);
  });

  test("never shows reasoning", async () => {
    const text = ["<th", "ink>plan</thi", "nk>\n\nHola"].map((content) => chunk({ content }));
    play({ chunks: [chunk({ reasoning_content: "a" }), chunk({ reasoning: "b" }), ...text, chunk({}, "stop")] });
    expect((await respond()).step).toEqual({ text: "Hola", calls: [] });
    expect(yielded).toEqual(["Hola"]);
  });

  test("comes from a server that refuses to report usage or to stream", async () => {
    play({ status: 422, message: "Extra input: stream_options" }, { status: 400, message: "Cannot stream" });
    expect((await respond()).step.text).toBe("OK");
    expect(provider.requests.map(({ body }) => body.stream)).toEqual([true, true, undefined]);
  });
});

describe("a reply that the provider cuts off", () => {
  const cut = (text: string, finishReason = "length") => ({ text, finishReason });
  /** As the engine does while it holds the text. */
  function takeBack(length: number) {
    const text = yielded.join("");
    yielded = [text.slice(0, text.length - length)];
    return true;
  }

  test.each([
    ["goes on", "Llega el martes."],
    ["starts over", "Hola, Ana. Llega el martes."],
    ["ends the sentence", " martes."],
  ])("is whole when the model %s", async (_how, text) => {
    for (const request of [{}, { takeBack }]) {
      yielded = [];
      play(cut("Hola, Ana. Llega el"), { text });
      const { step, usage } = await respond(request);
      expect([step.text, yielded.join("")]).toEqual(Array(2).fill("Hola, Ana. Llega el martes."));
      expect(usage).toEqual({ inputTokens: 200, outputTokens: 20 });
    }
  });

  test("loses its half sentence if that was not sent, and never fuses two numbers", async () => {
    play(cut("Hello. It costs 12"), { text: "50 dollars." }, { text: "The price is 1250 dollars." });
    await respond({ takeBack });
    expect(yielded.join("")).toBe("Hello. The price is 1250 dollars.");
  });

  test.each(["length", "content_filter", "max_tokens", "model_length", "SAFETY", "refusal"])(
    "by %s every time fails, with no half sentence",
    async (reason) => {
      provider.script(() => cut("Hola. Tu saldo es de", reason));
      await expect(respond({ takeBack })).rejects.toThrow(/cut off|content filter/);
      expect(yielded.join("")).toMatch(/^(Hola\. )?$/);
      expect(provider.requests).toHaveLength(3);
    },
  );

  test.each<ProviderReply>([
    { calls: [{ tool: "book", input: { day: 3 } }], finishReason: "length" },
    { calls: [{ tool: "book", written: "" }], finishReason: "content_filter" },
    { calls: [{ tool: "book", input: { day: 3 } }], finishReason: "abort" },
    cut('<tool_call>{"name": "book", "arguments": {"day": 3}}</tool_call>\n<tool_call>{"na'),
    cut("<tool_c"),
  ])("gives no call from %j", async (reply) => {
    play(reply, { calls: [{ tool: "find", input: {} }] });
    expect((await respond()).step).toMatchObject({ text: "", calls: [{ tool: "find" }] });
  });
});

describe("a model whose template opens <think>", () => {
  let workspaces = 0;
  const newWorkspace = () => ({ workspaceId: `w${++workspaces}` });

  /** Whether the reply's first words arrive while the model is still writing. */
  async function streams(config: Partial<ProviderConfig>, opening: string) {
    const rest = hold();
    async function* text() {
      yield opening;
      yield await rest.wait("fin.");
    }
    play({ text: text() });
    const running = start({}, config);
    expect((await running.next()).value).toBe(opening);
    rest.release();
    while (!(await running.next()).done);
  }

  test.each([
    ["m", "Okay, the user "],
    ["m", "Thinking Process:\n"],
    ["m", "El cliente quiere "],
    ["m", "We need to answer "],
    ["m", "The user asks about <think> "],
    ["deepseek-r1-distill", "Pedido 7, "],
  ])("leaks nothing in the first reply of %s, which starts %j and takes long", async (model, opening) => {
    async function* text() {
      yield opening;
      await sleep(3 * DOUBT_MS);
      yield* ["plan.</th", "ink>\n\nHola"];
    }
    play({ text: text() });
    expect((await respond({}, { ...newWorkspace(), model })).step.text).toBe("Hola");
  });

  test("leaks nothing later, however it starts, nor when it is cut off while it thinks", async () => {
    const config = newWorkspace();
    play(
      { text: "The user greets. </think>Hola" },
      { text: "Hello, they say. ", finishReason: "length" },
      { text: "Hi. Hm. </think>Sí" },
    );
    await respond({}, config);
    await respond({}, config);
    expect(yielded).toEqual(["Hola", "Sí"]);
  });

  test("changes no other workspace, where a model streams from its first reply", async () => {
    play({ text: "The user greets. </think>Hola" });
    await respond({}, newWorkspace());
    for (const opening of ["¡Hola! ", "Abrimos a las 9. ", "Vale, necesito tu correo. ", "First "])
      await streams(newWorkspace(), opening);
  });

  test("is not what one stray tag makes of an ordinary model", async () => {
    const config = newWorkspace();
    play({ text: "Hola" }, { text: "Se escribe</think> así." });
    await respond({}, config);
    expect((await respond({}, config)).step.text).toBe("Se escribe así.");
    await streams(config, "Abrimos a las 9. ");
  });
});

test("a long id keeps its digits, however the call is written", async () => {
  const written = '{"id":9007199254740993}';
  play(
    { calls: [{ tool: "book", written }] },
    { text: `<tool_call>{"name":"book","arguments":${written}}</tool_call>` },
    {
      chunks: [
        `{"choices":[{"delta":{"tool_calls":[{"function":{"name":"book","arguments":${written}}}]}}]}`,
        "[DONE]",
      ],
    },
  );
  for (let way = 0; way < 3; way++) expect((await respond()).step.calls[0]?.input).toEqual({ id: "9007199254740993" });
});

describe("calls", () => {
  const head = (extra: object, text = "") => ({ ...extra, function: { name: "book", arguments: text } });
  const more = (extra: object, text: string) => ({ ...extra, function: { arguments: text } });
  const [one, two] = ['{"n":1}', '{"n":2}'];
  const [first, second, same] = [{ index: 0 }, { index: 1 }, { index: 0, id: "a" }];
  const streamOf = (deltas: object[]) => ({
    chunks: [...deltas.map((delta) => chunk({ tool_calls: [delta] })), chunk({}, "stop")],
  });

  test.each([
    ["no ids", [head(first), head(second), more(first, one), more(second, two)]],
    ["no indexes", [head({ id: "a" }), head({ id: "b" }), more({ id: "a" }, one), more({ id: "b" }, two)]],
    ["neither", [head({}, '{"n"'), more({}, ":1}"), head({}, two)]],
    ["one id", [head(same, one), head({ ...second, id: "a" }, two)]],
    ["one index", [head(same), more(first, one), head({ ...first, id: "b" }), more(first, two)]],
    ["one id and one index", [head(same), more(first, one), head(same), more(first, two)]],
    ["the name repeated", [head(same, '{"n"'), head(same, ":1}"), head(same), second, head(second, two)]],
  ])("are told apart with %s", async (_name, deltas) => {
    play(streamOf(deltas), streamOf(deltas));
    const { calls } = (await respond()).step;
    expect(calls.map(({ tool, input }) => [tool, input])).toEqual([1, 2].map((n) => ["book", { n }]));
    const later = (await respond()).step.calls;
    expect(new Set([...calls, ...later].map(({ id }) => id)).size).toBe(4);
  });

  test("to an unknown tool or with unreadable arguments are returned, and can be sent back", async () => {
    play(streamOf([{ ...first, function: { name: "no such.tool", arguments: "{}" } }, head(second, '{"n":')]));
    const { step } = await respond();
    expect(step.calls).toMatchObject([{ tool: "no such.tool" }, { tool: "book", input: '{"n":' }]);
    await respond({ history: resumed(step) });
    expect(provider.requests[1]?.last.content).toBe('{"status":"success","body":1}');
  });

  test("go back with their signature and reasoning", async () => {
    const extra_content = { google: { thought_signature: "sig" } };
    play({ chunks: [chunk({ reasoning_content: "plan" }), ...streamOf([head({ extra_content }, one)]).chunks] });
    await respond({ history: resumed((await respond()).step) });
    expect(provider.requests[1]?.messages[1]).toMatchObject({
      reasoning_content: "plan",
      tool_calls: [{ extra_content }],
    });
  });

  test("go back with their reasoning details whole, and tied to the id that each call has now", async () => {
    const thought = { type: "reasoning.text", index: 0 };
    const sealed = { type: "reasoning.encrypted", index: 0, data: "sealed" };
    const pieces = [
      { ...thought, text: "pl", signature: "" },
      { ...thought, text: "an" },
      { ...thought, signature: "sig" },
      { ...sealed, id: "a" },
    ].map((piece) => chunk({ reasoning: "plan", reasoning_details: [piece] }));
    play({ chunks: [...pieces, ...streamOf([head(same, one)]).chunks] });
    await respond({ history: resumed((await respond()).step) });
    const sent = provider.requests[1]?.messages[1];
    expect(sent?.reasoning_details).toEqual([
      { ...thought, text: "plan", signature: "sig" },
      { ...sealed, id: sent?.tool_calls?.[0]?.id },
    ]);
    expect(sent).not.toHaveProperty("reasoning_content");
  });
});

describe("a particular server", () => {
  const byStep = { id: "call_0123456789abcdefghij", tool: "find", input: {}, byStep: true };
  const said = (text: string, ...calls: ModelStep["calls"]): ModelStep => ({ text, calls });

  test("gets lists that say what they hold, and no alternatives at the top level", async () => {
    const list = { type: "array" };
    const properties = {
      order: { properties: { rows: { ...list, items: list } } },
      tags: { anyOf: [list, { type: "null" }], default: list },
      point: { ...list, items: [list] },
    };
    const parameters = { type: "object" as const, properties, $defs: { list }, anyOf: [{ required: ["tags"] }] };
    await respond({ tools: [{ name: "book", description: "Books.", parameters }] });
    const filled = { ...list, items: {} };
    expect(provider.requests[0]?.body.tools?.[0]?.function).toEqual({
      name: "book",
      description: 'Books.\nThe arguments must also fit: {"anyOf":[{"required":["tags"]}]}',
      parameters: {
        type: "object",
        properties: {
          order: { properties: { rows: { ...list, items: filled } } },
          tags: { anyOf: [filled, { type: "null" }], default: list },
          point: { ...list, items: { anyOf: [filled] } },
        },
        $defs: { list: filled },
      },
    });
  });

  test("that takes tools only without reasoning is asked so", async () => {
    play({ status: 400, message: "Function tools with reasoning_effort are not supported for gpt-6-sol" });
    await respond();
    expect(provider.requests.map(({ body }) => body.reasoning_effort)).toEqual([undefined, "none"]);
  });

  test("that wants reasoning with every call gets a stand-in for a step's", async () => {
    play({ status: 400, message: "The `reasoning_content` in the thinking mode must be passed back to the API." });
    await respond({ history: resumed(said("", byStep)) });
    expect(provider.requests.map(({ messages }) => messages[1]?.reasoning_content)).toEqual([undefined, " "]);
  });

  test.each([
    "The encrypted content gAAA could not be verified.",
    "Invalid `signature` in `thinking` block",
    "property 'reasoning_details' is unsupported",
  ])("gets no reasoning that another wrote, after «%s»", async (message) => {
    play({ status: 400, message });
    const reasoning = [{ text: "plan", providerMetadata: { openaiCompatible: { reasoning_details: ["plan"] } } }];
    const call = { ...byStep, providerMetadata: { google: { thoughtSignature: "plan" } } };
    expect((await respond({ history: resumed({ ...said("", call), reasoning }) })).step.text).toBe("OK");
    expect(provider.requests.map(({ messages }) => JSON.stringify(messages).includes("plan"))).toEqual([true, false]);
  });

  test("that wants turns to alternate gets them so, with call ids of nine characters", async () => {
    play({ status: 400, message: "Unexpected role 'user' after role 'tool'" });
    const reply: HistoryMessage = { role: "assistant", steps: [said("Uno"), said("Dos"), said("", byStep)] };
    expect((await respond({ history: [hello, reply, hello, hello] })).step.text).toBe("OK");
    expect(provider.requests[1]?.messages).toMatchObject([
      { role: "user", content: "Hola" },
      { role: "assistant", content: "Uno\n\nDos", tool_calls: [{ id: "bcdefghij" }] },
      { role: "tool", tool_call_id: "bcdefghij" },
      { role: "assistant", content: "…" },
      { role: "user", content: "Hola\n\nHola" },
    ]);
  });

  test("that wants every call signed gets a stand-in for a step's, and is not asked a third time", async () => {
    provider.script(() => ({ status: 400, message: "Function call is missing a thought_signature" }));
    await expect(respond({ history: resumed(said("", byStep)) })).rejects.toThrow("thought_signature");
    expect(provider.requests.map(({ messages }) => messages[1]?.tool_calls?.[0]?.extra_content)).toEqual([
      undefined,
      { google: { thought_signature: "skip_thought_signature_validator" } },
    ]);
  });

  describe("with a small context", () => {
    const history = Array.from(
      { length: 16 },
      (_, index): HistoryMessage => ({ role: "user", text: `${index}`.padEnd(500) }),
    );

    test.each<ProviderReply>([
      { status: 400, message: "This model's maximum context length is 4096 tokens." },
      { status: 429, message: "Request too large for m on tokens per min (TPM): Limit 30000, Requested 31000." },
      { status: 500, message: "the request exceeds the available context size" },
      { chunks: [{ error: { message: "Your input exceeds the context window of this model." } }] },
    ])("gets the newest messages after %j", async (refusal) => {
      provider.script(({ messages }) => (messages.length > 4 ? refusal : { text: "OK" }));
      expect((await respond({ history })).step.text).toBe("OK");
      expect(provider.requests.map(({ messages }) => messages.length)).toEqual([16, 7, 3]);
      expect(provider.requests.at(-1)?.last.content.trim()).toBe("15");
    });

    test("fails once only the message in hand is left, or text has been sent", async () => {
      provider.script(() => ({ status: 400, message: "prompt is too long" }));
      await expect(respond({ history })).rejects.toThrow("too long");
      expect(provider.requests.at(-1)?.messages).toHaveLength(1);
      play({ chunks: [chunk({ content: "Hol" }), { error: { message: "context size exceeded" } }] });
      await expect(respond({ history })).rejects.toThrow("context size");
      expect(yielded).toEqual(["Hol"]);
    });
  });
});

describe("a failure", () => {
  const cut = { chunks: [chunk({ tool_calls: [{ index: 0, function: { name: "book", arguments: "{}" } }] })] };

  test.each<[ProviderReply, number, string]>([
    [{ status: 401, message: `Bad key ${KEY}` }, 1, "refused the API key (401): Bad key [secret]"],
    [{ status: 404 }, 1, "does not know that model"],
    [{ status: 429 }, 3, "rate limit or quota was reached (429)"],
    [{ status: 429, message: "insufficient_quota" }, 1, "quota"],
    [{ status: 429, headers: { "retry-after": "60" } }, 1, "rate limit"],
    [{ status: 500, message: "Boom" }, 3, "failed (500): Boom"],
    [{ chunks: [{ error: { message: "Overloaded" } }] }, 3, "Overloaded"],
    [{ chunks: ["<html>"] }, 1, "not in the expected format"],
    [cut, 3, "cut short"],
    [{ chunks: [chunk({ content: "Hol" })] }, 1, "cut short"],
  ])("%j is tried %i times", async (reply, times, cause) => {
    provider.script(() => reply);
    const error = await respond().catch((thrown) => thrown);
    expect(error.message).toContain(cause);
    expect(inspect(error, { depth: null })).not.toMatch(new RegExp(`${KEY}|Be brief`));
    expect(provider.requests).toHaveLength(times);
  });

  test("that a router relays is told in the provider's own words", async () => {
    const error = { message: "Provider returned error", metadata: { raw: "No such region" } };
    server.respond(() => ({ status: 400, body: { error } }));
    await expect(respond({}, { baseUrl: server.url })).rejects.toThrow("(400): No such region");
  });

  test("leaves no trace once a retry works", async () => {
    play({ status: 503 }, cut, { text: "Listo" });
    expect((await respond()).step).toEqual({ text: "Listo", calls: [] });
  });

  test("by silence is retried and ends within 45 seconds", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
    const waits = [30_000, 15_000];
    provider.script(() => new Promise(() => vi.advanceTimersByTime(waits.shift() ?? 0)));
    await expect(respond()).rejects.toThrow("stopped responding");
    expect(provider.requests).toHaveLength(2);
  });

  test("is not a slow model that keeps sending, until it goes silent", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
    const pace = new EventEmitter();
    async function* slowly() {
      for (;;) {
        const next = once(pace, "next");
        yield "word ";
        await next;
      }
    }
    play({ text: slowly() });
    const running = start();
    for (let words = 0; words < 5; words++) {
      expect((await running.next()).value).toBe("word ");
      vi.advanceTimersByTime(25_000);
      pace.emit("next");
    }
    await running.next();
    vi.advanceTimersByTime(30_000);
    await expect(running.next()).rejects.toThrow("stopped responding");
    expect(provider.requests).toHaveLength(1);
  });

  test("is what an admin's private address gives, until the operator allows it", async () => {
    await expect(respond({}, { guarded: true })).rejects.toThrow("CAUCE_ALLOW_HOSTS");
    expect(provider.requests).toEqual([]);
    settings().allowHosts = [new URL(provider.url).host];
    expect((await respond({}, { guarded: true })).step.text).toBe("OK");
  });
});

test.each(["aborts", "stops reading"])("the provider is hung up on when the engine %s", async (how) => {
  async function* held() {
    yield "Hola";
    await never;
  }
  play({ text: held() });
  const controller = new AbortController();
  const running = start({ signal: controller.signal });
  await running.next();
  if (how === "aborts") {
    controller.abort(new Error("Taken over"));
    await expect(running.next()).rejects.toThrow("Taken over");
  } else await running.return(undefined as never);
  await provider.requests[0]?.closed;
  expect(provider.requests).toHaveLength(1);
});

describe("OpenAI itself", () => {
  const openAi = { kind: "openai" as const, baseUrl: server.url, model: "gpt-5.4-mini" };
  const reasoning = { type: "reasoning", id: "rs_1", encrypted_content: "sealed" };
  const call = { type: "function_call", id: "fc_1", call_id: "c", name: "book", arguments: "{}", status: "completed" };
  const items = [reasoning, call].flatMap((item, output_index) =>
    ["added", "done"].map((stage) => ({ type: `response.output_item.${stage}`, output_index, item })),
  );
  const completed = { type: "response.completed", response: { usage: { input_tokens: 7, output_tokens: 3 } } };
  const stream = (events: object[]) =>
    server.respond(() => ({
      headers: { "content-type": "text/event-stream" },
      body: events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""),
    }));

  test("stores nothing, and gets its reasoning back encrypted", async () => {
    stream([...items, completed]);
    const { step, usage } = await respond({}, openAi);
    expect(usage).toEqual({ inputTokens: 7, outputTokens: 3 });
    await respond({ history: resumed(step) }, openAi);
    const call_id = step.calls[0]?.id.slice(-9);
    expect(server.requests[1]).toMatchObject({
      path: "/responses",
      body: {
        store: false,
        include: ["reasoning.encrypted_content"],
        tools: [{ strict: false }, { strict: false }],
        input: [
          { content: "Be brief." },
          { role: "user" },
          { type: "reasoning", encrypted_content: "sealed" },
          { type: "function_call", call_id },
          { type: "function_call_output", call_id },
        ],
      },
    });
  });

  test.each([
    [["Let me see.", "It is open."], "Let me see.\n\nIt is open."],
    [["It is open.", "It is open.\n"], "It is open."],
    [["It is open.", "It is", "It is late."], "It is open.\n\nIt is\n\nIt is late."],
    [["It is open.", "It is"], "It is open.\n\nIt is"],
  ])("has the messages %j of one response read as %j", async (messages, text) => {
    const events = messages.flatMap((message, output_index) => {
      const item = { type: "message", id: `msg_${output_index}` };
      return [
        { type: "response.output_item.added", output_index, item },
        ...[...message].map((delta) => ({ type: "response.output_text.delta", item_id: item.id, output_index, delta })),
        { type: "response.output_item.done", output_index, item },
      ];
    });
    stream([...events, completed]);
    expect((await respond({}, openAi)).step.text).toBe(text);
    expect(yielded.join("")).toBe(text);
  });

  test.each([
    ["gpt-5.4-mini", ["commentary", "final_answer"]],
    ["gpt-4.1", null],
  ])("tells %s which text led to a call with %j", async (model, phases) => {
    stream([...items, completed]);
    const calls = [{ id: "call_1", tool: "book", input: {} }];
    const steps = [
      { text: "Let me see.", calls },
      { text: "Done.", calls: [] },
    ];
    await respond({ history: [hello, { role: "assistant", steps }, hello] }, { ...openAi, model });
    expect(JSON.stringify(server.requests[0]?.body).match(/commentary|final_answer/g)).toEqual(phases);
  });

  test("fails on a stream cut short, and never borrows the operator's key", async () => {
    vi.stubEnv("OPENAI_API_KEY", "operator-key");
    stream(items);
    await expect(respond({}, { ...openAi, apiKey: undefined })).rejects.toThrow("cut short");
    expect(server.requests.map(({ headers }) => headers.authorization)).toEqual(["Bearer", "Bearer", "Bearer"]);
  });
});
