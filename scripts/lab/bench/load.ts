import { setTimeout as sleep } from "node:timers/promises";
import postgres from "postgres";
import { printHeader, printRow, verdict } from "../figures";
import { inParallel } from "../in-parallel";
import { withHistory } from "./chatters";
import type { BenchRig } from "./rig";

const TURNS = 20_000;
const WINDOWS = 5;

const megabytes = (bytes: number) => `${Math.round(bytes / 2 ** 20)} MB`;

/** What `read` gave each second while `work` ran. */
async function sampling<Sample>(read: () => Promise<Sample>, work: Promise<unknown>): Promise<Sample[]> {
  const samples: Sample[] = [];
  const done = work.then(() => true);
  do samples.push(await read());
  while (!(await Promise.race([done, sleep(1000)])));
  return samples;
}

/** `history` is each talker's earlier messages. */
type Crowd = { streams: number; history: number; widgets: number; mostMegabytes?: number };

export async function measureCrowd(rig: BenchRig, { streams, history, widgets, mostMegabytes }: Crowd): Promise<void> {
  const talkers = await inParallel(streams, 20, async () => withHistory(await rig.cauce(), history));
  const idle = await inParallel(widgets, 20, async () => (await withHistory(await rig.cauce(), 2)).follow());

  // Every reply goes on at a token each 10 seconds until all have begun, and then at 5 a second.
  let begun = 0;
  let release = () => {};
  const allBegun = new Promise<void>((resolve) => (release = resolve));
  const count = () => (++begun === streams ? sleep(2000).then(release) : undefined);
  rig.model.script.pace = (token) => {
    if (token === 0) return count();
    return Promise.race([allBegun.then(() => sleep(200)), sleep(10_000)]);
  };
  const sql = rig.databaseUrl ? postgres(rig.databaseUrl, { max: 1 }) : undefined;
  async function read() {
    const metric = await rig.metrics();
    const others = await sql?.unsafe(
      "select from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()",
    );
    return [metric("cauce_turns_in_hand"), metric("process_resident_memory_bytes"), others?.count ?? 0];
  }
  const failures: string[] = [];
  // One that failed will never begin, and the others must not wait for it.
  function fail(error: Error) {
    failures.push(error.message.slice(0, 200));
    return count();
  }
  const turns = Promise.all(talkers.map(({ turn }) => turn().catch(fail)));
  const samples = await sampling(read, turns);
  const [atOnce, memory = 0, connections] = [0, 1, 2].map((at) => Math.max(...samples.map((one) => one[at] ?? 0)));
  const errors = failures.length + idle.filter(({ isOpen }) => !isOpen()).length;
  for (const message of new Set(failures)) console.error(message);

  printHeader("A crowd", "Replies at once", "Idle widgets", "Errors", "Peak memory", "Connections", "Target");
  const met = errors === 0 && atOnce === streams && memory <= (mostMegabytes ?? Infinity) * 2 ** 20;
  const target = mostMegabytes ? `no errors, ≤ ${mostMegabytes} MB` : "no errors";
  printRow(atOnce, widgets, errors, megabytes(memory), connections, verdict(target, met));
  rig.model.script.pace = undefined;
  for (const { close } of idle) close();
  await sql?.end();
}

/** The heap's lowest reading in a stretch is what survived a collection. */
export async function measureMemory(rig: BenchRig): Promise<void> {
  printHeader("Memory", "Turns", "Lowest heap", "Highest resident");
  for (let window = 1; window <= WINDOWS; window++) {
    const turns = inParallel(TURNS / WINDOWS / 20, 20, async () => withHistory(await rig.cauce(), 40));
    const samples = await sampling(rig.metrics, turns);
    const heap = Math.min(...samples.map((metric) => metric("nodejs_heap_size_used_bytes")));
    const resident = Math.max(...samples.map((metric) => metric("process_resident_memory_bytes")));
    printRow((TURNS / WINDOWS) * window, megabytes(heap), megabytes(resident));
  }
}
