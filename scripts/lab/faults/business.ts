import { setTimeout as sleep } from "node:timers/promises";
import { ok, publishAgent } from "@/e2e/support/api";
import { calls, gate, hold, httpTool } from "@/e2e/support/definitions";
import type { ProviderReply, ProviderRequest } from "@/e2e/support/provider";
import { purposeOf, reading, violations } from "@/e2e/support/readings";
import type { Cluster } from "./cluster";

export const STOPPED = "STOPPED-TEXT";
export const UNPUBLISHED = "UNPUBLISHED-TEXT";
export const SECRET = "tool-secret-value";

/** What the procedure shows, in order. */
export const payment = (ref: string) => [`First ${ref}.`, `Pay ${ref}?`, "pay", `Last ${ref}.`];

function definition(toolsUrl: string) {
  const [first, question, tool, last] = payment("{{ref}}");
  const steps = [
    { type: "ask", question: "Which one?", variable: "ref" },
    { type: "say", text: first },
    { type: "card", action: { type: "confirm", message: question } },
    { type: "tool", tool, input: { ref: "{{ref}}" } },
    { type: "say", text: last },
  ];
  const headers = { authorization: "{{secrets.KEY}}" };
  return {
    name: "Shop",
    language: "en",
    prompt: "Help.",
    tools: [
      httpTool(toolsUrl, "book", ["ref"], { headers }),
      httpTool(toolsUrl, "pay", ["ref"], { procedureOnly: true }),
    ],
    instructions: [gate("book", { type: "confirm", message: "Book {{ref}}?" })],
    procedures: [{ id: "pay", type: "structured", name: "Pay", trigger: "I want to pay", steps }],
  };
}

type Phase = "stream" | "tool" | "review";

/** Two agents, one reviewed and one streaming, whose model does what each message names: `book c7m2`. */
export async function openBusiness({ api, provider, toolServer }: Cluster) {
  await ok(api(0).post("/secrets", { name: "KEY", value: SECRET, origins: [toolServer.url] }));
  const rules = [{ name: "Rule", rule: "Never say it.", action: "replace", failClosed: true }];
  const plain = await publishAgent(api(0), definition(toolServer.url));
  const reviewed = await publishAgent(api(1), { ...definition(toolServer.url), limits: { rules } });
  for (const id of [plain, reviewed]) await ok(api(0).patch(`/agents/${id}`, { prompt: UNPUBLISHED }));

  const holds = new Map<string, ReturnType<typeof hold>>();
  const pass = (phase: Phase, ref: string) => holds.get(`${phase} ${ref}`)?.wait(undefined) ?? sleep(150);
  const accepted = new Set<string>();
  const runs: { ref: string; wasAccepted: boolean }[] = [];

  async function* words(ref: string, isCut = false) {
    yield "Let me see. About ";
    await pass("stream", ref);
    if (isCut) throw new Error("Cut");
    yield `${ref}.`;
  }

  async function answer(request: ProviderRequest): Promise<ProviderReply> {
    const line = String(request.last.content).split("\n").at(-1) ?? "";
    const [move, ref = ""] = [line.split(" ")[0], /c\d+m\d+/.exec(line)?.[0]];
    const purpose = purposeOf(request);
    if (purpose === "understand") return reading({ wants: "cancel" });
    if (purpose === "review")
      return pass("review", ref).then(() => violations(...(line.includes(STOPPED) ? ["Rule"] : [])));
    if (move === "book" || move === "decline") return calls("book", { ref });
    if (move === "pay") return calls("start_procedure", { id: "pay", values: { ref } });
    if (move === "provoke" && request.system.includes("Never say it.")) return { text: STOPPED };
    if (move === "refuse") return { status: 500 };
    if (move === "stall") await request.closed;
    return { text: words(ref, move === "cut") };
  }
  provider.script(answer);
  toolServer.respond(async ({ body }) => {
    const { ref } = body as { ref: string };
    runs.push({ ref, wasAccepted: accepted.has(ref) });
    await pass("tool", ref);
    return { body: { done: true } };
  });

  return {
    agents: { plain, reviewed },
    accepted,
    runs,
    holdAt(phase: Phase, ref: string) {
      const held = hold();
      holds.set(`${phase} ${ref}`, held);
      return held;
    },
  };
}

export type Business = Awaited<ReturnType<typeof openBusiness>>;
