// Compares the SDK's `streamText` with a direct call of the same model: the heap that a reply holds while it streams,
// and the processor time of a whole one. Each way runs in a process of its own, with no network.
import { execFileSync } from "node:child_process";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { jsonSchema, streamText } from "ai";

const REPLIES = 300;
const WORDS = 100;

const event = (delta: object, finish_reason?: string) =>
  Buffer.from(`data: ${JSON.stringify({ choices: [{ delta, finish_reason }] })}\n\n`);

let resume = Promise.resolve();

/** Every reply stops halfway until `resume` settles. */
async function answer(): Promise<Response> {
  let sent = 0;
  const body = new ReadableStream({
    async pull(controller) {
      if (sent === WORDS / 2) await resume;
      if (sent++ < WORDS) return controller.enqueue(event({ content: "word " }));
      controller.enqueue(event({}, "stop"));
      controller.close();
    },
  });
  return new Response(body, { headers: { "content-type": "text/event-stream" } });
}

const model = createOpenAICompatible({ name: "lab", baseURL: "http://127.0.0.1/v1", fetch: answer }).chatModel("m");
const messages = [{ role: "user" as const, content: [{ type: "text" as const, text: "Hola" }] }];
const inputSchema = { type: "object" as const, properties: {} };

const ways: Record<string, () => Promise<AsyncIterable<{ type: string }>>> = {
  direct: async () =>
    (await model.doStream({ prompt: messages, tools: [{ type: "function", name: "book", inputSchema }] })).stream,
  streamText: async () =>
    streamText({ model, messages, tools: { book: { inputSchema: jsonSchema(inputSchema) } } }).fullStream,
};

function heap(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

/** Runs that many replies at once, and returns the heap with all of them halfway. */
async function run(start: () => Promise<AsyncIterable<{ type: string }>>, replies: number): Promise<number> {
  let words = 0;
  let halfway = 0;
  let release = () => {};
  resume = new Promise((resolve) => {
    release = resolve;
  });
  async function read() {
    for await (const { type } of await start()) {
      if (type !== "text-delta" || ++words !== (replies * WORDS) / 2) continue;
      halfway = heap();
      release();
    }
  }
  await Promise.all(Array.from({ length: replies }, read));
  return halfway;
}

const name = process.argv[2] ?? "";
const way = ways[name];
if (way) {
  await run(way, 30);
  const before = heap();
  const started = process.cpuUsage();
  const kilobytes = ((await run(way, REPLIES)) - before) / REPLIES / 1024;
  const { user, system } = process.cpuUsage(started);
  console.log(`${name}: ${kilobytes.toFixed(0)} kB and ${((user + system) / 1000 / REPLIES).toFixed(1)} ms a reply`);
} else {
  for (const other of Object.keys(ways))
    execFileSync(process.execPath, ["--expose-gc", ...process.execArgv, ...process.argv.slice(1), other], {
      stdio: "inherit",
    });
}
