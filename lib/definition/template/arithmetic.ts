import type { Liquid } from "liquidjs";
import { isFields } from "@/lib/definition/fields";
import { type Place, readAmount } from "@/lib/definition/numbers";
import { itemsOnly, valuesOnly } from "./picked";

const OPERATIONS = [
  ...["plus", "minus", "times", "divided_by", "modulo", "at_least", "at_most"],
  ...["round", "ceil", "floor", "abs"],
];

export const arithmeticFilters = [...OPERATIONS, "sum"];

const CALCULATES = new RegExp(`\\|\\s*(${arithmeticFilters.join("|")})\\b`);

export const calculates = (expression: string): boolean => CALCULATES.test(expression);

function sum(place: Place, list: unknown, path?: unknown): number | undefined {
  if (!Array.isArray(list)) return undefined;
  const keys = typeof path === "string" ? path.split(".") : [];
  const amountIn = (item: unknown) => keys.reduce((value, key) => (isFields(value) ? value[key] : undefined), item);
  const total = list.reduce<number>((total, item) => total + (readAmount(amountIn(item), place) ?? Number.NaN), 0);
  return Number.isFinite(total) ? total : undefined;
}

/** Liquid counts whatever it cannot read as 0. With these filters, such a calculation has no value. */
export function registerArithmetic(liquid: Liquid): void {
  for (const name of OPERATIONS) {
    const original = liquid.filters[name];
    const operate = typeof original === "function" ? original : original?.handler;
    liquid.registerFilter(name, function (value: unknown, ...rest: unknown[]) {
      const place = this.context.getRegister<Place>("locale");
      const [amount, ...operands] = [value, ...rest.slice(0, 1)].map((operand) => readAmount(operand, place));
      if (amount === undefined || operands.includes(undefined)) return undefined;
      const result: unknown = operate?.call(this, amount, ...operands, ...rest.slice(1));
      return Number.isFinite(result) ? result : undefined;
    });
  }
  liquid.registerFilter("sum", function (list: unknown, path?: unknown) {
    return sum(this.context.getRegister<Place>("locale"), path ? itemsOnly(list) : valuesOnly(list), path);
  });
}
