import { ok } from "@/e2e/support/api";
import { views } from "@/lib/inbox/vocabulary";
import { MESSAGES_EACH, seed } from "./bench-inbox/seed";
import { describeMachine, median, printHeader, printRow, verdict } from "./figures";
import { type Seeded, withSeededServers } from "./seeded-servers";

const SIZES = [10_000, 100_000];
const WARM_UP = 10;
const ROUNDS = 41;

const list = (name: string, query: string, target = 1.5) => ({ name, path: `/conversations?${query}`, target });
const cases = [
  ...views.map((view) => list(`View: ${view}`, `view=${view}`)),
  list("Filter: reason (6%)", "cause=customer"),
  list("Filter: tag (5%)", "tag=refund"),
  list("Filter: rating (2.5%)", "rating=down"),
  list("Filter: review (1%)", "review=bad"),
  { name: "Counts", path: "/inbox/counts", target: 1.5 },
  // The first conversation that `seed` makes.
  { name: "Transcript", path: "/conversations/conv_c4ca4238a0b923820dcc509a6f75849b", target: 1.5 },
  list("Search: common word (89%)", "q=Pedido", 3),
  list("Search: middling word (1%)", "q=factura", 3),
  list("Search: rare word (0.02%)", "q=ornitorrinco", 3),
  list("Search: common and middling", "q=pedido+factura", 3),
];

/** The database sizes are measured in alternation, so that other load on the machine affects both alike. */
async function measure(servers: Seeded[], path: string) {
  const runs = servers.map(({ api }) => ({ api, times: [] as number[], rows: 0 }));
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    for (const run of runs) {
      const started = performance.now();
      const { data, messages } = await ok(run.api.get<{ data?: unknown[]; messages?: unknown[] }>(path));
      if (round >= 0) run.times.push(performance.now() - started);
      run.rows = (data ?? messages)?.length ?? 1;
    }
  }
  return runs.map(({ times, rows }) => ({ rows, ms: median(times) }));
}

await withSeededServers(SIZES, seed, async (servers) => {
  printHeader(
    `Conversations of ${MESSAGES_EACH} messages, median of ${ROUNDS}; ${describeMachine()}`,
    "Request",
    "Rows",
    ...SIZES.map(String),
    "Ratio",
    "Target",
  );
  for (const { name, path, target } of cases) {
    const [small, large] = await measure(servers, path);
    if (!small?.rows || !large?.rows) throw new Error(`${name} found nothing, so its time means nothing.`);
    const ratio = large.ms / small.ms;
    const times = [small, large].map(({ ms }) => `${ms.toFixed(1)} ms`);
    printRow(name, `${small.rows} / ${large.rows}`, ...times, ratio.toFixed(2), verdict(target, ratio <= target));
  }
});
