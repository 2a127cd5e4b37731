/** `1 299,50`, `1,299.50` or `.75`. */
export const DIGITS = String.raw`[1-9]\d{0,2}(?: \d{3}(?!\d)){1,4}(?:[.,]\d{1,2}(?!\d))?|\d+(?:[.,'’]\d+){0,8}|(?:\.(?<![\p{L}\d.)]\.)|,(?<=(?<!\d ?)\p{Sc},))\d\d?(?![.,]?\d)`;

export type Reading = {
  value: number;
  /** For `1.234`, which is read as thousands: what it is if the separator was a decimal one after all. */
  asDecimal?: number;
};

/** Undefined when the groups are not those of a number, as in a date or a version. */
export function readDigits(digits: string): Reading | undefined {
  const groups = digits.split(/\D/);
  const marks: string[] = digits.match(/\D/g) ?? [];
  const [head = "", ...rest] = groups;
  const tail = rest.at(-1);
  if (tail === undefined) return { value: Number(digits) };

  const last = marks.at(-1) ?? "";
  const canBeDecimal = /[.,]/.test(last) && marks.indexOf(last) === marks.length - 1;
  const asDecimal = Number(`${groups.slice(0, -1).join("")}.${tail}`);
  // Two digits in the middle are the Indian grouping: 1,25,000.
  const isGrouped = (inner: string[]) =>
    inner.length === 0 || (/^[1-9]\d{0,2}$/.test(head) && /^(\d{2,3},)*\d{3}$/.test(inner.join()));
  // In 1'250.000 the apostrophe marks millions, so what follows is still thousands.
  const mixesMarks = marks.length > 1 && canBeDecimal && /[.,]/.test(marks[0] ?? "");

  if (isGrouped(rest) && !mixesMarks) {
    return { value: Number(groups.join("")), ...(marks.length === 1 && canBeDecimal && { asDecimal }) };
  }
  return canBeDecimal && isGrouped(rest.slice(0, -1)) ? { value: asDecimal } : undefined;
}
