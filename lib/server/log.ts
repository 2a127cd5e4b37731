import pino from "pino";
import { settings } from "./settings";
import { singleton } from "./singleton";

/** A failed query's own message quotes its parameters, which can be customers' words, so its cause is logged instead. */
function describe(error: unknown): unknown {
  if (!(error instanceof Error)) return String(error);
  if ("params" in error && error.cause) return describe(error.cause);
  return { type: error.name, message: error.message, stack: error.stack };
}

export const log = () => singleton("log", () => pino({ level: settings().logLevel, serializers: { err: describe } }));
