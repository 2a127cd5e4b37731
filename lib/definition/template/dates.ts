/** A day in UTC, which has no clock changes. */
export const DAY_MS = 86_400_000;

/** ISO 8601, with the looser spacing and offsets that databases print: `2026-12-05 03:00:00+00`. */
const ISO_DATE = /^(\d{4}-\d{2}-\d{2})(?:[T ](\d{2}:\d{2}(?::\d{2}(?:\.\d+)?)?) ?(Z|UTC|[+-]\d{2}(?::?\d{2})?)?)?$/i;

/**
 * With `isInstant`, the value named a moment and is shown in the agent's time zone. Otherwise it was already local,
 * and `date` holds it as if it were UTC.
 */
export type ReadDate = { date: Date; hasTime: boolean; isInstant: boolean };

export function readIsoDate(value: unknown): ReadDate | undefined {
  const [, day, time, zone] = (typeof value === "string" && ISO_DATE.exec(value.trim())) || [];
  const offset = zone && /\d/.test(zone) ? zone.padEnd(5, "0") : "Z";
  const date = new Date(`${day}T${time ?? "00:00"}${offset}`);
  // JavaScript would turn 30 February into a day in March.
  if (Number.isNaN(date.getTime()) || !new Date(`${day}`).toISOString().startsWith(`${day}`)) return undefined;
  return { date, hasTime: Boolean(time), isInstant: Boolean(zone) };
}

/** An ISO date, or Unix time in seconds or milliseconds. Use it only where a date is expected: a phone number fits too. */
export function readDate(value: unknown): ReadDate | undefined {
  const digits = typeof value === "number" || typeof value === "string" ? String(value) : "";
  const [, seconds, milliseconds] = /^(?:(\d{9,10}(?:\.\d+)?)|(\d{12,13}))$/.exec(digits) ?? [];
  if (!seconds && !milliseconds) return readIsoDate(value);
  return { date: new Date(Number(digits) * (seconds ? 1000 : 1)), hasTime: true, isInstant: true };
}
