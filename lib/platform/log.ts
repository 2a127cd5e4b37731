import pino from "pino";
import { settings } from "./settings";
import { singleton } from "./singleton";

/** A failed query's own message quotes its parameters, which can be customers' words, so its cause is logged instead. */
export function describeError(error: unknown): { type?: string; message: string; stack?: string } {
  if (!(error instanceof Error)) return { message: String(error) };
  if ("params" in error && error.cause) return describeError(error.cause);
  return { type: error.name, message: error.message, stack: error.stack };
}

export const log = () =>
  singleton("log", () => pino({ level: settings().logLevel, serializers: { err: describeError } }));

const WARN_AGAIN_MS = 600_000;

/** Logs a warning only now and then, for a fault that every request may run into. */
export function warnRarely(message: string, details: object = {}): void {
  const warnedAt = singleton("warnings", () => new Map<string, number>());
  if (Date.now() - (warnedAt.get(message) ?? 0) < WARN_AGAIN_MS) return;
  warnedAt.set(message, Date.now());
  log().warn(details, message);
}
