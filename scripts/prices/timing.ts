import { figuresIn, toPriceList } from "@/lib/engine/limits/prices/figures";
import { median, percentile } from "../figures";
import { type PricedReply, seeded } from "./airline";

export const LIST_ROWS = 20_000;
const ROUNDS = 5;

/** Rows as a spreadsheet's are stored. Their prices lie above the airline's, so those still have to be worked out. */
function priceListRows(): string[] {
  const random = seeded(1);
  const price = () => (20_000 + random() * 900_000).toLocaleString("de", { maximumFractionDigits: 2 });
  const row = (index: number) =>
    `Código: P-${index} | Producto: Tornillo ${index % 90} mm | Stock: ${index % 400} | Precio: $ ${price()} | Mayorista: ${price()}`;
  return Array.from({ length: LIST_ROWS }, (_, index) => row(index));
}

/** Processor time, since the check waits for nothing and the clock would also count other programs' turns. */
async function timed(work: () => unknown): Promise<number> {
  const started = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000;
}

/** Each time includes reading the conversation's sources, as the first priced sentence of a reply does. */
export async function time(replies: PricedReply[]) {
  const text = priceListRows().join("\n\n");
  let list = toPriceList([]);
  const checkOnce = (reply: PricedReply) => timed(async () => (await reply.createCheck(list))(reply.text));

  const [first] = replies;
  const firstCheck = first ? await checkOnce(first) : Number.NaN;
  const readList = await timed(() => {
    list = toPriceList([figuresIn(text)]);
  });
  const times = replies.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, reply] of replies.entries()) times[index]?.push(await checkOnce(reply));
  }
  const warm = times.map(median);
  return { firstCheck, readList, median: median(warm), p95: percentile(warm, 0.95), slowest: percentile(warm, 1) };
}
