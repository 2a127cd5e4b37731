import { EventEmitter } from "node:events";
import { type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import { connection } from "@/db/client";
import { singleton } from "./singleton";

/** Notices between instances, over `LISTEN/NOTIFY`. Each reaches those who follow any of its keys. Nothing is stored. */
export function defineChannel<Notice>(name: string, schema: z.ZodType<Notice>, keysOf: (notice: Notice) => string[]) {
  const emitter = () => singleton(`channel:${name}`, () => new EventEmitter().setMaxListeners(0));

  function emit(notice: Notice): void {
    for (const key of keysOf(notice)) emitter().emit(key, notice);
  }

  const notifyOf = (json: string | SQL) => sql`pg_notify(${name}, ${json})`;

  return {
    /** Tells this process alone, at once. */
    emit,

    /** An expression that tells every instance when its transaction commits. */
    notify: (notice: Notice) => notifyOf(JSON.stringify(notice)),

    /** The same, for a notice that a prepared query is given later, as JSON. */
    notifyOf,

    /** Calls `listener` until `until` aborts. It gets no notice when some may have been missed. */
    follow(key: string, until: AbortSignal, listener: (notice?: Notice) => void): void {
      if (until.aborted) return;
      emitter().on(key, listener);
      until.addEventListener("abort", () => emitter().off(key, listener));
    },

    listen(): Promise<void> {
      const wakeEveryone = () => {
        for (const key of emitter().eventNames()) emitter().emit(key);
      };
      return connection().listen(name, (payload) => emit(schema.parse(JSON.parse(payload))), wakeEveryone);
    },
  };
}
