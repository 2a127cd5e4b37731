import { setTimeout as sleep } from "node:timers/promises";
import { ok, publishAgent } from "@/e2e/support/api";
import { calls, gate, hold, httpTool, recordTool } from "@/e2e/support/definitions";
import type { ProviderReply, ProviderRequest } from "@/e2e/support/provider";
import { purposeOf, reading, violations } from "@/e2e/support/readings";
import { addTeam } from "@/e2e/support/sign-in";
import { agentIn, routeTo, transferTo } from "@/e2e/support/workflow";
import type { Page } from "@/lib/protocol/conversation";
import type { RecordView } from "@/lib/records/views";
import type { Cluster } from "./cluster";

export const STOPPED = "STOPPED-TEXT";
export const REPLACEMENT = "Not that.";
export const UNPUBLISHED = "UNPUBLISHED-TEXT";
export const SECRET = "tool-secret-value";

/** What the procedure shows, in order. */
export const payment = (ref: string) => [`First ${ref}.`, `Pay ${ref}?`, "pay", `Last ${ref}.`];

/** Every agent has these, each at an address of its own. The refund's lookup is made again once it is approved. */
function refundTools(toolsUrl: string) {
  const requires = [{ when: { variable: "results.look.done", op: "eq", value: true }, message: "Look first." }];
  return [
    httpTool(toolsUrl, "look", ["ref"], { readOnly: true }),
    httpTool(toolsUrl, "refund", ["ref"], { requires, approval: { team: "Billing" } }),
  ];
}

function definition(toolsUrl: string, specialistId: string) {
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
    routes: [routeTo(specialistId, "Specialist")],
    tools: [
      ...refundTools(toolsUrl),
      httpTool(toolsUrl, "book", ["ref"], { headers }),
      httpTool(toolsUrl, "pay", ["ref"], { procedureOnly: true }),
      recordTool("note", ["ref"]),
    ],
    instructions: [
      gate("book", { type: "confirm", message: "Book {{ref}}?" }),
      gate("note", { type: "confirm", message: "Note {{ref}}?" }),
    ],
    procedures: [{ id: "pay", type: "structured", name: "Pay", trigger: "I want to pay", steps }],
  };
}

/** `recheck` lies between an approval and the start of its tool. A `send` is held by its address, not by a ref. */
export type Phase = "stream" | "tool" | "review" | "recheck" | "send";

/** A write that reached the business. `agent` is whose tool it is, and `caller` whose model asked for it. */
export type Run = { ref: string; tool: string; agent: string; caller?: string; wasAllowed: boolean };

/**
 * Two shops, one reviewed and one streaming, and a specialist that both route to. Their model does what each message
 * names: `book c7m2`.
 */
export async function openBusiness({ api, instance, provider, toolServer }: Cluster) {
  await ok(api(0).post("/secrets", { name: "KEY", value: SECRET, origins: [toolServer.url] }));
  const rules = [{ name: "Rule", rule: "Never say it.", action: "replace", message: REPLACEMENT, failClosed: true }];
  const billing = await addTeam(instance(0).url, api(0), "Billing");
  const otherTeam = await addTeam(instance(0).url, api(0), "Support");
  const tools = refundTools(`${toolServer.url}/Specialist`);
  const specialist = await publishAgent(api(0), { name: "Specialist", language: "en", tools });
  const shop = definition(`${toolServer.url}/Shop`, specialist);
  const plain = await publishAgent(api(0), shop);
  const reviewed = await publishAgent(api(1), { ...shop, limits: { rules } });
  for (const id of [plain, reviewed, specialist]) await ok(api(0).patch(`/agents/${id}`, { prompt: UNPUBLISHED }));

  const holds = new Map<string, ReturnType<typeof hold>>();
  const pass = (phase: Phase, ref: string) => holds.get(`${phase} ${ref}`)?.wait(undefined) ?? sleep(150);
  /** The refs that their customer accepted or their team approved. */
  const allowed = new Set<string>();
  const runs: Run[] = [];
  const callers = new Map<string, string>();
  /** A ref for each time that a model asked for a transfer. */
  const transfers: string[] = [];

  async function* words(ref: string, isCut = false) {
    yield "Let me see. About ";
    await pass("stream", ref);
    if (isCut) throw new Error("Cut");
    yield `${ref}.`;
  }

  async function answer(request: ProviderRequest): Promise<ProviderReply> {
    const line = String(request.last.content).split("\n").at(-1) ?? "";
    const [move, ref = ""] = [line.split(" ")[0], /c\d+m\d+b?/.exec(line)?.[0]];
    const purpose = purposeOf(request);
    if (purpose === "understand") return reading({ wants: "cancel" });
    if (purpose === "review")
      return pass("review", ref).then(() => violations(...(line.includes(STOPPED) ? ["Rule"] : [])));
    const agent = agentIn(request);
    const isSpecialist = agent === "Specialist";
    const isMisplaced = move === "loop" || isSpecialist !== (move === "route");
    const isMessage = ref !== "" && purpose === "respond" && request.last.role === "user";
    if (isMessage && isMisplaced) {
      transfers.push(ref);
      return transferTo(isSpecialist ? "Shop" : "Specialist");
    }
    if (isMessage) callers.set(ref, agent);
    if (move === "refund" || move === "deny" || move === "route") {
      // The specialist also tries a tool that only the shops have.
      const tried = [...(isSpecialist ? ["book"] : []), "look", "refund"];
      return { calls: tried.map((tool) => ({ tool, input: { ref } })) };
    }
    if (move === "book" || move === "decline") return calls("book", { ref });
    if (move === "note") return calls("note", { ref });
    if (move === "pay") return calls("start_procedure", { id: "pay", values: { ref } });
    if (move === "provoke" && request.system.includes("Never say it.")) return { text: STOPPED };
    if (move === "refuse") return { status: 500 };
    if (move === "stall") await request.closed;
    return { text: words(ref, move === "cut") };
  }
  provider.script(answer);
  toolServer.respond(async ({ path, body }) => {
    const { ref } = body as { ref: string };
    const [, agent = "", tool = ""] = path.split("/");
    if (tool !== "look") {
      runs.push({ ref, tool, agent, caller: callers.get(ref), wasAllowed: allowed.has(ref) });
      await pass("tool", ref);
    } else if (allowed.has(ref)) await pass("recheck", ref);
    return { body: { done: true } };
  });

  return {
    agents: { plain, reviewed },
    cookies: { billing: billing.cookie, otherTeam: otherTeam.cookie },
    allowed,
    runs,
    transfers,
    pass,
    /** A record reaches no API, so its run is read from the team's table. */
    async recordRuns(): Promise<Run[]> {
      const found: Run[] = [];
      for (let cursor: string | null = ""; cursor !== null; ) {
        const page: Page<RecordView> = await ok(
          api(0).get<Page<RecordView>>(`/records${cursor && `?cursor=${cursor}`}`),
        );
        for (const { tool, values } of page.data) {
          const ref = String(values.ref);
          found.push({ ref, tool, agent: "Shop", caller: callers.get(ref), wasAllowed: allowed.has(ref) });
        }
        cursor = page.nextCursor;
      }
      return found;
    },
    holdAt(phase: Phase, ref: string) {
      const held = hold();
      holds.set(`${phase} ${ref}`, held);
      return held;
    },
  };
}

export type Business = Awaited<ReturnType<typeof openBusiness>>;
