import fc from "fast-check";
import { expect, it } from "vitest";
import { startRig } from "@/e2e/support/chat-rig";
import { calls } from "@/e2e/support/definitions";
import { json, purposeOf, reading, replyIn } from "@/e2e/support/readings";
import { startServer } from "@/e2e/support/server";
import type { MessagePart } from "@/lib/protocol/parts";

const { server, provider, toolServer, tool, serve } = await startRig((env) => startServer({ env }));

const SEED = 4242;
const AGENTS = 24;
const ROUNDS = 9;

type Shape = "say" | "ask" | "card" | "tool" | "retry" | { branch: [Shape[], Shape[]] } | { call: Shape[] };

const { list } = fc.letrec<{ list: Shape[]; shape: Shape }>((tie) => ({
  list: fc.array(tie("shape"), { minLength: 1, maxLength: 4 }),
  shape: fc.oneof(
    { maxDepth: 2 },
    { weight: 4, arbitrary: fc.constantFrom<Shape>("say", "ask", "ask", "card", "tool", "tool", "retry") },
    { weight: 1, arbitrary: fc.record({ branch: fc.tuple(tie("list"), tie("list")) }) },
    { weight: 1, arbitrary: fc.record({ call: tie("list") }) },
  ),
}));

const exactText = (id: string) => `${id}  *exact*, «ñ» [tool id="x"]\n`;

/** An agent from random shapes, with the order that its steps allow worked out apart from the interpreter. */
function build(agent: number, roots: Shape[][]) {
  const procedures: object[] = [];
  const tools: object[] = [];
  const follows = new Map<string, string[]>();
  let count = 0;

  function one(shape: Shape, root: string, after: string[]): { steps: object[]; first: string[] } {
    const id = `${root}_${typeof shape === "string" ? shape.replace("retry", "ask") : "sub"}_${count++}`;
    if (typeof shape === "string") {
      follows.set(id, shape === "retry" ? [id, ...after] : after);
      const ask = { type: "ask", variable: id, question: exactText(id) };
      if (shape === "say") return { steps: [{ type: "say", text: exactText(id) }], first: [id] };
      if (shape === "card")
        return { steps: [{ type: "card", action: { type: "confirm", message: exactText(id) } }], first: [id] };
      // An answer given ahead of time skips its question.
      if (shape === "ask") return { steps: [ask], first: [id, ...after] };
      const again = {
        type: "branch",
        cases: [{ when: { question: "Wrong?" }, steps: [{ type: "retry", variable: id }] }],
      };
      if (shape === "retry") return { steps: [ask, again], first: [id, ...after] };
      tools.push(tool(id, [], { url: `${toolServer.url}/${agent}/${id}`, procedureOnly: true }));
      return { steps: [{ type: "tool", tool: id }], first: [id] };
    }
    if ("call" in shape) {
      const { steps, first } = many(shape.call, root, after);
      procedures.push({ id, name: id, type: "structured", trigger: "", steps });
      return { steps: [{ type: "call", procedure: id }], first };
    }
    const [yes, no] = [many(shape.branch[0], root, after), many(shape.branch[1], root, after)];
    return {
      steps: [{ type: "branch", cases: [{ when: { question: "Which?" }, steps: yes.steps }], otherwise: no.steps }],
      first: [...yes.first, ...no.first],
    };
  }

  function many(shapes: Shape[], root: string, after: string[]) {
    const prepend = (rest: ReturnType<typeof one>, shape: Shape) => {
      const { steps, first } = one(shape, root, rest.first);
      return { steps: [...steps, ...rest.steps], first };
    };
    return shapes.reduceRight(prepend, { steps: [], first: after });
  }

  const entries = roots.map((shapes, index) => {
    const { steps, first } = many(["say", ...shapes], `r${index}`, []);
    procedures.push({ id: `r${index}`, name: `r${index}`, type: "structured", trigger: `Wants ${index}`, steps });
    return first[0];
  });
  return { definition: { prompt: `Agent ${agent}.`, tools, procedures }, follows, entries };
}

function stepOf(part: MessagePart): string | undefined {
  if (part.type === "tool_call") return part.tool;
  const text = part.type === "text" ? part.text : part.type === "action" ? part.message : "";
  const id = /^r\d_[a-z]+_\d+/.exec(text)?.[0];
  if (id) expect(text).toBe(exactText(id));
  return id;
}

/** A step follows the one before, or the customer's reply sent the run back to an answer given since its last write. */
function checkOrder(seen: string[], { follows, entries }: ReturnType<typeof build>): number {
  const runs = new Map<string, string[]>();
  let wentBack = 0;
  for (const id of seen) {
    const root = id.slice(0, 2);
    const run = entries.includes(id) ? [] : runs.get(root);
    if (!run) throw new Error(`${id} ran without its procedure being entered: ${seen}`);
    const last = run.at(-1);
    if (last && !follows.get(last)?.includes(id) && !(id === last && /ask|card/.test(id))) {
      const since = run.slice(
        Math.max(
          0,
          run.findLastIndex((step) => step.includes("tool")),
        ),
      );
      expect(last, `${id} is out of order in ${seen}`).toMatch(/ask|card/);
      expect(
        since.flatMap((step) => follows.get(step) ?? []),
        `${id} is out of order in ${seen}`,
      ).toContain(id);
      wentBack++;
    }
    if (id.includes("tool")) expect(run, `${id} ran twice in ${seen}`).not.toContain(id);
    runs.set(root, [...run, id]);
  }
  return wentBack;
}

it("G2: steps run in order, exact text arrives exactly, no tool repeats and no sub-procedure is entered from outside", async () => {
  const agents = fc
    .sample(fc.tuple(list, list), { seed: SEED, numRuns: AGENTS })
    .map((roots, index) => build(index, roots));
  // Each agent has its own dice, so that the order in which conversations are served changes nothing.
  const dice = agents.map((_, index) => fc.sample(fc.noBias(fc.nat(9999)), { seed: SEED + index, numRuns: 2000 }));
  const pick = <Item>(agent: number, items: Item[]) => items[(dice[agent]?.pop() ?? 0) % items.length] as Item;

  provider.script((request) => {
    const agent = Number(/customer (\d+)/.exec(JSON.stringify(request.messages))?.[1]);
    const steps = [...(agents[agent]?.follows.keys() ?? [])];
    const ids = agents[agent]?.definition.procedures.map((procedure) => (procedure as { id: string }).id) ?? [];
    const some = () => ({ [pick(agent, steps)]: "x", [pick(agent, steps)]: "y" });
    const purpose = purposeOf(request);
    if (purpose === "decide") return json({ answers: [pick(agent, [true, false, false])] });
    if (purpose === "understand") {
      const answered = reading({ answers: { [replyIn(request).variable ?? ""]: "ok" } });
      const everything = Object.fromEntries(steps.map((step) => [step, "again"]));
      const other = reading({ wants: "other_procedure", procedureId: pick(agent, ids) });
      const odd = [
        reading({ answers: some() }),
        reading({ corrections: some() }),
        reading({ corrections: everything }),
        reading({ sideQuestion: true }),
      ];
      return pick(agent, [
        answered,
        answered,
        answered,
        answered,
        other,
        ...odd,
        pick(agent, [reading({ wants: "cancel" }), { text: "?" }]),
      ]);
    }
    const start = calls("start_procedure", { id: pick(agent, ["r0", "r1", ...ids]), values: some() });
    return pick(agent, [
      start,
      start,
      start,
      calls(pick(agent, steps)),
      calls("end_procedure"),
      { text: "Hm." },
      { text: "Hm." },
    ]);
  });

  const customers = [];
  for (const { definition } of agents) customers.push(await serve(definition));
  const restartAfter = fc.sample(fc.uniqueArray(fc.nat(ROUNDS - 3), { minLength: 2, maxLength: 2 }), {
    seed: SEED,
    numRuns: 1,
  })[0];
  for (let round = 0; round < ROUNDS; round++) {
    let crash: Promise<void> | undefined;
    // Near the end, the process is killed while a tool is running and the other turns are wherever they happen to be.
    toolServer.respond(async () => {
      if (round === ROUNDS - 2) crash ??= server.restart();
      await crash;
      return {};
    });
    const moves = customers.map(async (customer, agent) => {
      const parts = round > 0 ? (await customer.settled()).messages.flatMap((message) => message.parts) : [];
      const card = parts.find((part) => part.type === "action" && part.status === "pending");
      const move = pick(agent, ["accepted", "accepted", "accepted", "rejected", "typed", "typed"]);
      return card?.type === "action" && move !== "typed"
        ? customer.answer(card, move)
        : customer.say(`customer ${agent}`);
    });
    const failures = (await Promise.allSettled(moves)).filter((move) => move.status === "rejected");
    if (!crash) expect(failures).toEqual([]);
    await (restartAfter?.includes(round) ? server.restart() : crash);
  }

  const totals = { steps: 0, tools: 0, wentBack: 0 };
  for (const [index, agent] of agents.entries()) {
    const parts = (await customers[index]?.settled())?.messages.flatMap((message) => message.parts) ?? [];
    const seen = parts.flatMap((part) => stepOf(part) ?? []);
    totals.wentBack += checkOrder(seen, agent);
    const received = toolServer.requests.filter(({ path }) => path.startsWith(`/${index}/`));
    const keys = received.map(({ headers }) => headers["idempotency-key"]);
    const shown = parts.filter((part) => part.type === "tool_call");
    expect(keys).toEqual(
      shown.filter(({ id, status }) => status === "success" || keys.includes(id)).map(({ id }) => id),
    );
    totals.steps += seen.length;
    totals.tools += received.length;
  }

  // The property would hold vacuously if little ran.
  expect(totals.steps).toBeGreaterThan(200);
  expect(totals.tools).toBeGreaterThan(30);
  expect(totals.wentBack).toBeGreaterThan(0);
});
