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
