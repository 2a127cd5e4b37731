import { EventEmitter } from "node:events";
import { sql } from "drizzle-orm";
import { connection } from "@/db/client";
import type { Database } from "@/db/connection";
import { singleton } from "@/lib/server/singleton";

const CHANNEL = "cauce_bells";

const bells = () => singleton("bells", () => new EventEmitter().setMaxListeners(0));

/** Tells these people's open dashboards, on any instance, to read their bells again once `tx` commits. */
export async function ring(tx: Database, userIds: string[]): Promise<void> {
  for (const userId of new Set(userIds)) await tx.execute(sql`select pg_notify(${CHANNEL}, ${userId})`);
}

export function onRing(userId: string, until: AbortSignal, listener: () => void): void {
  bells().on(userId, listener);
  until.addEventListener("abort", () => bells().off(userId, listener));
}

export async function listenForRings(): Promise<void> {
  const ringAll = () => {
    for (const userId of bells().eventNames()) bells().emit(userId);
  };
  await connection().listen(CHANNEL, (userId) => bells().emit(userId), ringAll);
}
