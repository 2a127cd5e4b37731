import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/connection";
import { defineChannel } from "@/lib/platform/channel";

export const bells = defineChannel("cauce_bells", z.string(), (userId) => [userId]);

/** Tells these people's open dashboards, on any instance, to read their bells again once `tx` commits. */
export async function ring(tx: Database, userIds: string[]): Promise<void> {
  for (const userId of new Set(userIds)) await tx.execute(sql`select ${bells.notify(userId)}`);
}
