import { ok } from "@/e2e/support/api";
import { newCustomer } from "@/e2e/support/customer";
import type { Overview } from "@/lib/analytics/overview/views";
import type { Results } from "@/lib/analytics/results/views";
import { seed } from "./bench-overview/seed";
import { describeMachine, median, printHeader, printRow, verdict } from "./figures";
import { type Seeded, withSeededServers } from "./seeded-servers";

const REPLIES = [20_000, 200_000];
const WARM_UP = 5;
const ROUNDS = 21;
const TARGET = 1.5;

async function time({ api, agentId }: Seeded, page: string) {
  const started = performance.now();
  const { total, current } = await ok(api.get<Partial<Overview & Results>>(`/agents/${agentId}/${page}?days=90`));
  return { ms: performance.now() - started, conversations: (total ?? current)?.conversations ?? 0 };
}

/** What a live agent has between two looks at its figures. */
const newChat = async ({ url, agentId }: Seeded) => (await newCustomer(url, agentId)).say("Hello");

/** The team writes in a conversation of some days ago, whose day must then be counted again. */
const oldChange = ({ api }: Seeded) => ok(api.post("/conversations/conv_00004001/replies", { text: "Hello" }));

/** The sizes are measured in alternation, so that other load on the machine affects both alike. */
async function measure(servers: Seeded[], page: string, before: (server: Seeded) => Promise<unknown>) {
  const runs = servers.map((server) => ({ server, times: [] as number[] }));
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    for (const { server, times } of runs) {
      await before(server);
      const { ms } = await time(server, page);
      if (round >= 0) times.push(ms);
    }
  }
  return runs.map(({ times }) => median(times));
}

function print(name: string, [small = 0, large = 0]: number[], target?: number) {
  const ratio = large / small;
  const times = [small, large].map((ms) => `${ms.toFixed(0)} ms`);
  printRow(name, ...times, ratio.toFixed(2), target ? verdict(target, ratio <= target) : "");
}

await withSeededServers(REPLIES, seed, async (servers) => {
  const sizes = REPLIES.map((replies) => `${replies} replies`);
  printHeader(`90 days, median of ${ROUNDS}; ${describeMachine()}`, "Request", ...sizes, "Ratio", "Target");
  for (const page of ["overview", "results"]) {
    const first: number[] = [];
    for (const server of servers) {
      const { ms, conversations } = await time(server, page);
      if (conversations === 0) throw new Error(`The ${page} found nothing, so its time means nothing.`);
      first.push(ms);
    }
    print(`${page}: the first, with no summaries`, first);
    print(`${page}: after a new conversation`, await measure(servers, page, newChat), TARGET);
    print(`${page}: after an old one changed`, await measure(servers, page, oldChange));
  }
});
