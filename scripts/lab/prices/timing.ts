import { paced } from "@/lib/checks/prices/pace";
import { pricesInText } from "@/lib/checks/prices/sources/read-once";
import { median, percentile } from "../figures";
import { type PricedReply, seeded } from "./airline";
import { turnsIn } from "./turns";

const LIST_ROWS = 20_000;
const ROUNDS = 5;

/** Rows as a spreadsheet's are stored. Their prices lie above the airline's, so those still have to be worked out. */
function priceListRows(): string[] {
  const random = seeded(1);
  const price = () => (20_000 + random() * 900_000).toLocaleString("de", { maximumFractionDigits: 2 });
  const row = (index: number) =>
    `Código: P-${index} | Producto: Tornillo ${index % 90} mm | Stock: ${index % 400} | Precio: $ ${price()} | Mayorista: ${price()}`;
  return Array.from({ length: LIST_ROWS }, (_, index) => row(index));
}

const cpuMs = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

export type Timing = { total: number; hold: number };

/**
 * What some work takes, and the longest that it keeps the event loop from turning. The clock would also count other
 * programs' turns, and processor time the collector's other threads, so each stretch counts the lesser of the two.
 */
async function timed(work: () => Promise<unknown>): Promise<Timing> {
  const timing = { total: 0, hold: 0 };
  let [cpu, clock] = [cpuMs(), performance.now()];
  function lap() {
    const [nextCpu, nextClock] = [cpuMs(), performance.now()];
    const stretch = Math.min(nextCpu - cpu, nextClock - clock);
    Object.assign(timing, { total: timing.total + stretch, hold: Math.max(timing.hold, stretch) });
    [cpu, clock] = [nextCpu, nextClock];
  }
  let next = setImmediate(function turn() {
    lap();
    next = setImmediate(turn);
  });
  await work().finally(() => clearImmediate(next));
  lap();
  return timing;
}

const priceOf = (index: number) => (10 + ((index * 37) % 9000) / 100).toFixed(2);
const nameOf = (index: number) => `Tornillo ${["hexagonal", "plano", "de madera"][index % 3]} T${index}`;
const rowsOf = (count: number, row: (name: string, price: string, index: number) => string) =>
  Array.from({ length: count }, (_, index) => row(nameOf(index), priceOf(index), index));

/** Results near the 1 MB that a tool may return, all with the same products. */
function largeResults(): Record<string, unknown> {
  const item = (name: string, price: string, id: number) =>
    JSON.stringify({ id, name, price: Number(price), stock: id % 50, currency: "USD" });
  return {
    "HTML table": `<table>${rowsOf(11_300, (name, price) => `<tr><td>${name}</td><td class="p">$${price}</td></tr>`).join("")}</table>`,
    "HTML cards": rowsOf(12_000, (name, price) => `<div><h3>${name}</h3><p>Lleva 2 por $${price}</p></div>`).join(""),
    JSON: JSON.parse(`[${rowsOf(11_500, item)}]`),
    CSV: `name,price\n${rowsOf(33_000, (name, price) => `${name},${price}`).join("\n")}`,
    Prose: rowsOf(24_000, (name, price) => `El ${name} cuesta $${price}.`).join(" "),
  };
}

/** A customer pastes an order of 40 lines, and the reply repeats it with its total, in a first turn and in a later one. */
async function timeLargeResults(): Promise<[string, Timing][]> {
  const order = rowsOf(40, (name, price) => `2 x ${name}: $${price}`).join("\n");
  const total = rowsOf(40, (_, price) => price).reduce((sum, price) => sum + 2 * Number(price), 0);
  const reply = `${order}\nTotal: $${total.toFixed(2)}`;
  const timings: [string, Timing][] = [];
  for (const [format, body] of Object.entries(largeResults())) {
    const size = Math.round((typeof body === "string" ? body : JSON.stringify(body)).length / 1000);
    const newTurn = turnsIn({ results: [body] });
    for (const when of ["first reply", "later reply"]) {
      const check = newTurn(order);
      const timing = await timed(async () => {
        const stopped = await check(reply);
        if (stopped.length > 0) throw new Error(`A right order was stopped with ${format}: ${stopped}`);
      });
      timings.push([`${format}, ${size} kB, ${when}`, timing]);
    }
  }
  return timings;
}

/** Must run before any other check, so that the first is really the process's first. */
export async function time(replies: PricedReply[]) {
  const first = replies.find(({ text }) => text.includes("$"));
  const large: [string, Timing][] = [
    ["The first check in a process", await timed(async () => (await first?.createCheck())?.(first?.text ?? ""))],
  ];
  const text = priceListRows().join("\n\n");
  large.push(
    [`Reading a list of ${LIST_ROWS} rows`, await timed(() => paced(pricesInText(text)))],
    ...(await timeLargeResults()),
  );

  const documents = [await paced(pricesInText(text))];
  const times = replies.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { createCheck, text }] of replies.entries())
      times[index]?.push((await timed(async () => (await createCheck(documents))(text))).total);
  }
  const summary = (each: number[]) => ({
    mean: each.reduce((sum, ms) => sum + ms) / each.length,
    median: median(each),
    p95: percentile(each, 0.95),
  });
  const priced = times.filter((_, index) => replies[index]?.text.includes("$"));
  const perReply = {
    "Every reply": summary(times.map(median)),
    "Replies that quote dollars": summary(priced.map(median)),
    "The same, when their results are new to the process": summary(priced.map(([ms = 0]) => ms)),
  };
  return { large, perReply };
}
