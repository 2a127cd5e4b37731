import type { Currency } from "./reading/currency-codes";
import type { Offer, RateKind } from "./reading/offers";
import { isMinor } from "./reading/terms";

/** What a price is for, in terms: see `termsOf`. */
export type Thing = {
  /** Empty when the source does not say, as for an order's total. */
  name: string[];
  /** What tells it from others of its name: a size, a colour, a category, a column's name. */
  traits: string[];
  /** Its description and heading. */
  context: string[];
};

/** Where a number stood: under which field's name, or in which words if it was prose. */
export type Place = { field?: string; prose?: string };

export type Price = Thing & Place & { value: number; currency?: Currency };
export type Rate = Place & { value: number; kind?: RateKind };

export const UNNAMED: Thing = { name: [], traits: [], context: [] };

function post<Key>(index: Map<Key, number[]>, key: Key, position: number): void {
  const positions = index.get(key);
  if (positions) positions.push(position);
  else index.set(key, [position]);
}

/** All that one source says about money, indexed by amount and by word. */
export class PriceList {
  readonly prices: Price[] = [];
  readonly rates = new Map<number, Rate[]>();
  readonly offers: Offer[] = [];
  /** The lines of each of a result's lists, such as an order's, with what they add up to. */
  readonly totals: { value: number; parts: Price[] }[] = [];
  /** A result's quantities and the lengths of its lists. */
  readonly counts: number[] = [];
  /** What it says that its prices are in. */
  currency?: Currency;

  /** Positions in `prices`. */
  readonly byName = new Map<string, number[]>();
  readonly byTrait = new Map<string, number[]>();
  readonly byCents = new Map<number, number[]>();

  add(value: number, currency: Currency | undefined, thing: Thing, { field, prose }: Place): Price {
    const { name, traits, context } = thing.name.every(isMinor) ? UNNAMED : thing;
    const price = { value, currency, name, traits, context, field, prose };
    const position = this.prices.push(price) - 1;
    post(this.byCents, Math.round(value * 100), position);
    for (const term of name) post(this.byName, term, position);
    for (const term of traits) post(this.byTrait, term, position);
    return price;
  }

  addRate(rate: Rate): void {
    const value = Number(rate.value.toFixed(4));
    const same = this.rates.get(value);
    if (same) same.push(rate);
    else this.rates.set(value, [rate]);
  }

  declare(currency: Currency | undefined): void {
    if (currency) this.currency = [...new Set([...(this.currency ?? []), ...currency])];
  }

  at(value: number): Price[] {
    return this.byCents.get(Math.round(value * 100))?.map((position) => this.prices[position] as Price) ?? [];
  }

  /** Roughly what it takes in memory. */
  get bytes(): number {
    return 2000 + 500 * (this.prices.length + this.offers.length);
  }
}
