import { LRUCache } from "lru-cache";
import { wordsOf } from "@/lib/definition/words";
import { type Figures, figuresIn } from "../figures";
import { readDigits } from "../reading/digits";
import { oneOf } from "../reading/patterns";

/** `totals` are the sums of a list's prices, such as an order's lines. `counts` are quantities and lists' lengths. */
export type DataFigures = Figures & { totals: number[]; counts: number[] };

type Meaning = "money" | "cents" | "rate" | "moneyOrRate" | "count" | "other";

const naming = (words: string) => new RegExp(`\\b${oneOf(words)}\\b`);

/** The first that matches a field's name decides. */
const MEANINGS: [Meaning, RegExp][] = [
  ["other", /\b(?:id|ids|sku|code|codigo|number|numero|date|fecha|at)$/],
  ["rate", naming("percent percentage pct porcentaje")],
  ["cents", naming("cents centavos centimos minor unit_amount")],
  ["moneyOrRate", naming("discount descuento tax iva igv vat impuesto rate tasa interest interes tip propina")],
  ["money", naming("prices? precios? amount monto importe costs? costo coste fees? fare tarifa balance saldo")],
  ["count", naming("quantity qty cantidad count nights noches months meses cuotas instal?lments passengers guests")],
  [
    "other",
    naming(`zip postal phone telefono address\\d? direccion last_?(?:four|4) year ano month day days dias age edad stock
      seats asientos baggages? page limit offset status version weight peso rating lat lng latitude longitude timestamp`),
  ],
];

/** Tools use the same few field names over and over. */
const meanings = new LRUCache<string, { meaning?: Meaning }>({
  max: 5000,
  memoMethod(name) {
    const words = wordsOf(name.replace(/(?<=[a-z])(?=[A-Z])/g, " ")).join(" ");
    return { meaning: MEANINGS.find(([, pattern]) => pattern.test(words))?.[0] };
  },
});

/** Most strings in a result are a code, a date or a single word, and are not worth reading. */
export const TOKEN = /^(?:[a-z][\w@.-]*|\d+[-:]\d\d[-:][\w:.+-]*)$/i;

/** A numeric string is a machine's `15.000` or a person's, and nothing tells which. */
function numbersIn(value: unknown): number[] | undefined {
  if (typeof value === "number") return [Math.abs(value)];
  if (typeof value !== "string" || !/^-?\d[\d.,]{0,24}$/.test(value)) return undefined;
  const reading = /^0\d/.test(value) ? undefined : readDigits(value.replace("-", ""));
  return [reading?.value, reading?.asDecimal].filter((each) => each !== undefined);
}

const MAX_DEPTH = 30;
const MAX_LINES = 30;
/** Among the paths of a list's line, the one that holds its quantity. */
const QUANTITY = "×";

/** Decides whether a number of a result is only an echo. `name` is its field, and `text` the prose around it. */
export type IsEcho = (value: number, where: { name: string; text?: string }) => boolean;

/** The figures in JSON. A number counts as money unless its field, or the one around that, is named as something else. */
export function figuresInData(data: unknown, isEcho: IsEcho = () => false): DataFigures {
  const found: DataFigures = { amounts: [], rates: [], totals: [], counts: [] };

  function add(value: number, meaning: Meaning | undefined): number | undefined {
    if (meaning === "count") found.counts.push(value);
    if ((meaning === "rate" || meaning === "moneyOrRate") && value <= 100)
      found.rates.push(value < 1 ? value * 100 : value);
    if (meaning === "count" || meaning === "rate" || meaning === "other") return undefined;
    const amount = meaning === "cents" ? value / 100 : value;
    found.amounts.push(amount);
    return amount;
  }

  function addList(lines: Map<string, number>[]): void {
    if (lines.length < 1 || lines.length > MAX_LINES) return;
    for (const path of lines[0]?.keys() ?? []) {
      const totalOf = (times: (line: Map<string, number>) => number) =>
        lines.reduce((sum, line) => sum + (line.get(path) ?? Number.NaN) * times(line), 0);
      const totals = [totalOf(() => 1), totalOf((line) => line.get(QUANTITY) ?? 1)];
      if (path !== QUANTITY) found.totals.push(...new Set(totals.filter((total) => total > 0)));
    }
  }

  /** Returns the amounts that are not inside a further list, by path. */
  function visit(value: unknown, name: string, meaning: Meaning | undefined, depth: number): Map<string, number> {
    const own = new Map<string, number>();
    const numbers = numbersIn(value);
    if (numbers) {
      for (const number of numbers) {
        const amount = isEcho(number, { name }) ? undefined : add(number, meaning);
        if (amount !== undefined) own.set("", amount);
        if (meaning === "count") own.set(QUANTITY, number);
      }
    } else if (typeof value === "string") {
      if (meaning === "other" ? !/\p{Sc}/u.test(value) : meaning !== "money" && TOKEN.test(value)) return own;
      const { amounts, rates } = figuresIn(value);
      for (const amount of amounts) if (!isEcho(amount, { name, text: value })) found.amounts.push(amount);
      for (const rate of rates) if (!isEcho(rate, { name, text: value })) found.rates.push(rate);
    } else if (Array.isArray(value) && depth < MAX_DEPTH) {
      if (meaning === "count") found.counts.push(value.length);
      addList(value.map((item) => visit(item, name, meaning, depth + 1)));
    } else if (typeof value === "object" && value !== null && depth < MAX_DEPTH) {
      for (const [key, item] of Object.entries(value)) {
        const inner = visit(item, key, meanings.memo(key.slice(0, 100)).meaning ?? meaning, depth + 1);
        for (const [path, amount] of inner) own.set(path === QUANTITY ? path : `${key}.${path}`, amount);
      }
    }
    return own;
  }

  visit(data, "", undefined, 0);
  return found;
}
