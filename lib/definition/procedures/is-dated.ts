/** An ISO date or a time of day, which comparisons can put in order. */
export const isDated = (value: unknown): value is string =>
  typeof value === "string" && /^(\d{4}-\d{2}-\d{2}|\d{2}:\d{2})/.test(value);
