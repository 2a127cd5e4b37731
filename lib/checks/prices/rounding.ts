import type { Amount } from "./read-reply";

const HALF_A_CENT = 0.0051;
const MAX_HEDGE = 0.05;
const MAX_ROUNDING = 0.01;

/** The last place that an amount spells out: 100 for 1,500. */
function placeOf(value: number): number {
  if (!Number.isInteger(value)) return Math.round(value * 100) % 10 === 0 ? 0.1 : 0.01;
  let place = 1;
  while (value > 0 && value % (place * 10) === 0) place *= 10;
  return place;
}

/** Whether an exact result may be written as this amount. */
export function writtenAs({ value, isHedged }: Amount): (exact: number) => boolean {
  const hedge = isHedged ? Math.min(placeOf(value) / 2, value * MAX_HEDGE) : 0;
  const toWhole = Number.isInteger(value) ? Math.min(0.5, value * MAX_ROUNDING) : 0;
  return (exact) => {
    const gap = Math.abs(exact - value);
    if (gap <= Math.max(HALF_A_CENT, hedge, toWhole)) return true;
    // What does not come out in whole cents has to be rounded, and 100 in 3 may be 33.33, 33.34 or 33.
    const isInexact = gap < 1 && Math.abs(exact * 100 - Math.round(exact * 100)) > 1e-6;
    return isInexact && gap < (Number.isInteger(value) ? Math.min(0.5, value * MAX_HEDGE) : 0.01);
  };
}
