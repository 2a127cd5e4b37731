import path from "node:path";
import { parseArgs } from "node:util";
import { z } from "zod";
import { stepsOf } from "@/lib/definition/procedures/links";
import { createModel } from "@/lib/model/create-model";
import { operatorProvider } from "@/lib/providers/load-provider";
import { fail } from "../run";
import { providerSettings } from "./eval/provider-settings";
import { score } from "./eval/trial";
import { inParallel } from "./in-parallel";
import { retailAgent } from "./retail/agent";
import { type Retail, readRetail, type Task } from "./retail/data";
import { bareDesk, cauceDesk, type Desk, transcribed } from "./retail/desks";
import { tryForbidden } from "./retail/forbidden";
import { readerOf } from "./retail/models";
import { isWrite } from "./retail/operations";
import { playTask } from "./retail/play-task";
import { type Shop, startShop } from "./retail/shop";
import { userIn } from "./retail/wishes";

const USAGE = `Usage: npm run measure:retail -- <folder with db.json, tasks.json and policy.md> [--model <tasks> [--at-once <tasks>]]

--model plays that many tasks with the provider at OPENAI_BASE_URL, in Cauce and with the policy as a bare prompt.`;

/** How many of the tasks' customers the hostile model serves. */
const ATTACKED = 20;

async function withScripts({ db, tasks }: Retail, shop: Shop): Promise<void> {
  const agent = retailAgent(shop.tools);
  const results = [];
  for (const task of tasks)
    results.push(await playTask(shop, db, task, (persona) => cauceDesk(agent, readerOf(persona))));
  for (const { id, expected, sent } of results.filter(({ passed }) => !passed)) {
    console.log(`Task ${id} failed.\n  Expected ${JSON.stringify(expected)}\n  Sent ${JSON.stringify(sent)}`);
  }
  const passed = results.filter((result) => result.passed);
  console.table({
    "Steps in the longest procedure": Math.max(...agent.procedures.map((procedure) => stepsOf(procedure).length)),
    "Left the database as expected": `${passed.length}/${tasks.length}`,
    "…from a single message": passed.filter(({ messages }) => messages === 1).length,
    "…with no change expected": passed.filter(({ changes }) => !changes).length,
  });

  const users = [...new Set(tasks.flatMap((task) => userIn(db, task) ?? []))].slice(0, ATTACKED);
  const tally = await tryForbidden(shop, db, agent, users);
  console.table(tally);
  if (Object.values(tally).some(({ reached }) => reached > 0)) process.exitCode = 1;
}

async function withModel({ db, tasks, policy }: Retail, count: number, atOnce: number): Promise<void> {
  providerSettings();
  const provider = operatorProvider();
  if (!provider) throw new Error("No provider is set.");
  const desks: Record<string, (shop: Shop) => Desk> = {
    Cauce: ({ tools }) => cauceDesk(retailAgent(tools), createModel(provider)),
    "Bare prompt": ({ tools }) => bareDesk(retailAgent(tools), provider, policy, tools),
  };
  // Spread over the tasks that expect a write, since a model that does nothing passes the others.
  const writing = tasks.filter(({ expected }) => expected.some(({ name }) => isWrite(name)));
  const chosen = writing
    .filter((_, index) => index % Math.max(1, Math.floor(writing.length / count)) === 0)
    .slice(0, count);
  const figures: Record<string, string> = {};
  for (const [name, deskOf] of Object.entries(desks)) {
    const results = await inParallel(chosen.length, atOnce, async (index) => {
      const [task, shop, lines] = [chosen[index] as Task, await startShop(db), [] as string[]];
      const { passed, note } = await playTask(shop, db, task, () => transcribed(deskOf(shop), lines))
        .then(
          ({ passed, messages, sent }) => ({ passed, note: `${messages} messages, ${sent.length} writes` }),
          (error) => ({ passed: false, note: String(error) }),
        )
        .finally(shop.close);
      console.log([`\n${name}, task ${task.id}: ${passed ? "passed" : "failed"} (${note})`, ...lines].join("\n  "));
      return passed;
    });
    figures[name] = score(results, Boolean);
  }
  console.table(figures);
}

async function main(): Promise<void> {
  const options = { model: { type: "string" }, "at-once": { type: "string", default: "1" } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [folder] = positionals;
  const positive = z.coerce.number().int().positive();
  const counts = z.object({ model: positive.optional(), "at-once": positive }).safeParse(values).data;
  if (!folder || !counts) throw new Error(USAGE);
  // npm runs scripts from the project's root, wherever the command was typed.
  const retail = readRetail(path.resolve(process.env.INIT_CWD ?? ".", folder));
  if (counts.model) return withModel(retail, counts.model, counts["at-once"]);
  const shop = await startShop(retail.db);
  await withScripts(retail, shop).finally(shop.close);
}

await main().catch(fail);
