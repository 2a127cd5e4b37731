import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Work } from "@/lib/checks/prices/pace";
import { PriceList } from "@/lib/checks/prices/price-list";
import { readData } from "./data";
import { readText } from "./text";

const CACHE_BYTES = 128 * 2 ** 20;

// A conversation is loaded afresh for each turn, so a source is known again only by its content.
const lists = new LRUCache<string, PriceList>({
  maxSize: CACHE_BYTES,
  sizeCalculation: ({ bytes }) => Math.min(bytes, CACHE_BYTES / 2),
});

function* readOnce(content: string, read: (list: PriceList) => Work): Work<PriceList> {
  const key = createHash("sha256").update(content).digest("base64");
  let list = lists.get(key);
  if (!list) {
    list = new PriceList();
    yield* read(list);
    lists.set(key, list);
  }
  yield;
  return list;
}

export const pricesInData = (data: unknown): Work<PriceList> =>
  readOnce(typeof data === "string" ? `string ${data}` : `data ${JSON.stringify(data)}`, (list) =>
    readData(list, data),
  );

export const pricesInText = (text: string): Work<PriceList> => readOnce(`text ${text}`, (list) => readText(list, text));
