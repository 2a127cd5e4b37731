import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { z } from "zod";
import { fail } from "../run";
import { describeMachine, printHeader, printRow } from "./figures";
import { inProcess } from "./soak/in-process";
import { playStory, type Tally, type Venue } from "./soak/story";

const MAX_FAILURES = 10;

const amount = z.coerce.number();
const optionsSchema = z.object({
  turns: amount.int().positive().optional(),
  minutes: amount.positive().optional(),
  /** The share of turns that go through the routes and the database. */
  http: amount.min(0).max(1).default(0.005),
  /** Plays this seed alone, aloud. */
  replay: amount.int().optional(),
});
const text = { type: "string" } as const;
const { values } = parseArgs({ options: { turns: text, minutes: text, http: text, replay: text } });
const parsed = optionsSchema.safeParse(values);
const options = parsed.data ?? fail(z.prettifyError(parsed.error));
const { turns = Infinity, minutes = options.turns ? Infinity : 1, replay } = options;

const share = (name: string, http: number) => ({ name, http, tally: { turns: 0 } as Tally, ms: 0, cpuMs: 0 });
const [memory, server] = [share("In process", 0), share("Over HTTP", 1)];
const turnsOf = (...shares: (typeof memory)[]) => shares.reduce((sum, { tally }) => sum + (tally.turns ?? 0), 0);

// Imported only when needed, since it loads the whole server.
const overHttp = options.http > 0 ? await (await import("./soak/over-http")).startOverHttp() : undefined;
let failures = 0;

async function play(seed: number): Promise<void> {
  const isHttp = replay === undefined ? turnsOf(server) <= options.http * turnsOf(memory, server) : options.http === 1;
  const [where, venue]: [typeof memory, Venue] = isHttp && overHttp ? [server, overHttp] : [memory, inProcess];
  const startedAt = performance.now();
  const cpu = process.cpuUsage();
  const readAlong = replay === undefined ? undefined : (move: object) => console.log(JSON.stringify(move));
  await playStory(seed, venue, where.tally, readAlong).catch((error: unknown) => {
    failures++;
    console.error(`\nSeed ${seed}:`, replay === undefined ? String(error) : error);
    console.error(`To replay it: npm run soak -- --replay ${seed} --http ${where.http}`);
  });
  where.ms += performance.now() - startedAt;
  const { user, system } = process.cpuUsage(cpu);
  where.cpuMs += (user + system) / 1000;
}

// An interrupted soak still cleans up and reports.
let deadline = performance.now() + minutes * 60_000;
process.once("SIGINT", () => (deadline = 0));

console.log(describeMachine());
try {
  do {
    await play(replay ?? randomInt(2 ** 31));
    // A story in process never waits, so signals and the server's timers get their turn here.
    await new Promise(setImmediate);
  } while (
    replay === undefined &&
    failures < MAX_FAILURES &&
    turnsOf(memory, server) < turns &&
    performance.now() < deadline
  );
} finally {
  await overHttp?.stop();
}

printHeader("What was played", "", memory.name, server.name);
for (const name of Object.keys({ ...memory.tally, ...server.tally }).sort())
  printRow(name, memory.tally[name] ?? 0, server.tally[name] ?? 0);
const rates = (time: "ms" | "cpuMs") =>
  [memory, server].map((one) => Math.round((turnsOf(one) * 1000) / (one[time] || 1)));
printRow("turns a second", ...rates("ms"));
printRow("turns a second of this process's CPU time", ...rates("cpuMs"));
console.log(failures > 0 ? `\n${failures} seeds broke a guarantee.` : "\nEvery guarantee held.");
process.exitCode = failures > 0 ? 1 : 0;
