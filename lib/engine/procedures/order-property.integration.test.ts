import fc from "fast-check";
import { expect, it } from "vitest";
import { startRig } from "@/e2e/support/chat-rig";
import { calls } from "@/e2e/support/definitions";
import { buildProcedures, checkOrder, shapesArb, stepOf } from "@/e2e/support/hostile/procedures";
import { json, purposeOf, reading, replyIn } from "@/e2e/support/readings";
import { startServer } from "@/e2e/support/server";

const { server, provider, toolServer, serve } = await startRig((env) => startServer({ env }));

const SEED = 4242;
const AGENTS = 24;
const ROUNDS = 9;

const list = shapesArb(["say", "ask", "ask", "card", "tool", "tool", "retry", "twice"]);

it("G2: steps run in order, exact text arrives exactly, no tool repeats and no sub-procedure is entered from outside", async () => {
  const agents = fc
    .sample(fc.tuple(list, list), { seed: SEED, numRuns: AGENTS })
    .map((roots, index) => buildProcedures(roots, `${toolServer.url}/${index}`));
  // Each agent has its own dice, so that the order in which conversations are served changes nothing.
  const dice = agents.map((_, index) => fc.sample(fc.noBias(fc.nat(9999)), { seed: SEED + index, numRuns: 2000 }));
  const pick = <Item>(agent: number, items: Item[]) => items[(dice[agent]?.pop() ?? 0) % items.length] as Item;

  provider.script((request) => {
    const agent = Number(/customer (\d+)/.exec(JSON.stringify(request.messages))?.[1]);
    const steps = [...(agents[agent]?.follows.keys() ?? [])];
    const ids = agents[agent]?.definition.procedures.map(({ id }) => id) ?? [];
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
      // Only the crash leaves turns unfinished.
      const seen = round > 0 ? await (round === ROUNDS - 1 ? customer.settled() : customer.read()) : undefined;
      const parts = seen?.messages.flatMap((message) => message.parts) ?? [];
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
