import { readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { paced } from "@/lib/checks/prices/pace";
import { pricesInText } from "@/lib/checks/prices/sources/read-once";
import { seeded } from "./airline";
import { type Shop, turnsIn } from "./turns";
import { HELD_OUT, SPANISH_NAMES, TUNING } from "./wordings";

const variantSchema = z.looseObject({
  item_id: z.string(),
  options: z.record(z.string(), z.string()),
  price: z.number(),
});
const productSchema = z.looseObject({ name: z.string(), variants: z.record(z.string(), variantSchema) });
type Product = z.infer<typeof productSchema>;

const PAIRS_A_WORDING = 4;

const variantsOf = ({ name, variants }: Product) =>
  Object.values(variants).map(({ item_id, options, price }) => ({
    item_id,
    name,
    options: Object.values(options).join(" / "),
    price,
  }));
const firstOf = (product: Product) => variantsOf(product)[0] ?? { name: product.name, price: 0 };

/** The ways in which a business gives its prices. `pair` is what a lookup of the two products would return. */
const SOURCES: Record<string, (all: Product[], pair: Product[], isSpanish: boolean) => Promise<Shop>> = {
  "JSON, one result a product": async (_, pair) => ({ results: pair }),
  "JSON, an order": async (_, pair) => ({ results: [{ order_id: "#W1", items: pair.map(firstOf) }] }),
  "CSV result": async (all) => ({
    results: [
      ["item_id,name,options,price", ...all.flatMap(variantsOf).map((row) => Object.values(row).join())].join("\n"),
    ],
  }),
  "HTML result": async (all) => ({
    results: [
      all
        .map(firstOf)
        .map(({ name, price }) => `<div class="card"><h3>${name}</h3><p><span>$</span>${price}</p></div>`)
        .join(""),
    ],
  }),
  "Rows of knowledge": async (all) => {
    const rows = all
      .flatMap(variantsOf)
      .map(({ name, options, price }) => `Producto: ${name} | Variante: ${options} | Precio: ${price}`);
    return { documents: [await paced(pricesInText(rows.join("\n\n")))] };
  },
  "Prose in the prompt": async (all, _, isSpanish) => {
    const forms = isSpanish
      ? ["@ cuesta $#.", "Vendemos @ a $#.", "@: # dólares.\n"]
      : ["The @ costs $#.", "We sell the @ for $#.", "@: # dollars.\n"];
    const sentences = all
      .map(firstOf)
      .map(({ name, price }, index) => forms[index % 3]?.replace("@", name).replace("#", `${price}`));
    return { prompt: sentences.join(" ") };
  },
};

export type Trial = {
  source: string;
  language: string;
  isHeldOut: boolean;
  right: string;
  swapped: string;
  passes: boolean;
  isCaught: boolean;
};

/**
 * Each wording with right prices, and with those of two products swapped. The held-out trials have products and
 * wordings of their own. With `translates`, the sources stay in English while the Spanish replies translate the names.
 */
export async function swapPrices(folder: string, translates = false): Promise<Trial[]> {
  const { products } = z
    .object({ products: z.record(z.string(), productSchema) })
    .parse(JSON.parse(readFileSync(path.join(folder, "db.json"), "utf8")));
  const english = Object.values(products).sort((a, b) => a.name.localeCompare(b.name, "en"));
  const spanish = english.map((product, index) => ({ ...product, name: SPANISH_NAMES[index] ?? product.name }));
  const random = seeded(1);
  const trials: Trial[] = [];

  for (const [source, build] of Object.entries(SOURCES))
    for (const language of translates ? (["es"] as const) : (["en", "es"] as const))
      for (const isHeldOut of [false, true]) {
        const named = language === "es" ? spanish : english;
        const listed = translates ? english : named;
        const positions = named.map((_, index) => index).filter((index) => index % 2 === Number(isHeldOut));
        const money = (value: number) =>
          language === "es" && random() < 0.5 ? `${value.toFixed(2).replace(".", ",")} USD` : `$${value.toFixed(2)}`;

        for (const wording of (isHeldOut ? HELD_OUT : TUNING)[language].flatMap((each) =>
          Array<string>(PAIRS_A_WORDING).fill(each),
        )) {
          const pair = positions
            .map((index) => ({ index, order: random() }))
            .sort((a, b) => a.order - b.order)
            .slice(0, 2);
          const [one, other] = pair.map(({ index }) => firstOf(named[index] as Product));
          if (!one || !other) continue;
          const fill = (text: string, a: number, b: number) => {
            const values: Record<string, string> = {
              A: one.name,
              B: other.name,
              a: money(a),
              b: money(b),
              t: money(a + b),
            };
            return text.replace(/\{(\w)\}/g, (_, key: string) => values[key] ?? "");
          };
          const [reply = "", question = "Hi"] = wording.split(" << ");
          const shop = await build(
            listed,
            pair.map(({ index }) => listed[index] as Product),
            language === "es" && !translates,
          );
          const check = turnsIn(shop)(fill(question, 0, 0));
          const [right, swapped] = [fill(reply, one.price, other.price), fill(reply, other.price, one.price)];
          const [passes, isCaught] = [(await check(right)).length === 0, (await check(swapped)).length > 0];
          trials.push({ source, language, isHeldOut, right, swapped, passes, isCaught });
        }
      }
  return trials;
}
