import { and, eq, inArray, ne, sql } from "drizzle-orm";
import { db } from "@/db/client";
import type { Database } from "@/db/connection";
import { settledQuestions, traces } from "@/db/schema/log";
import { loadAgent } from "@/lib/agents/load-agent";
import { texts } from "@/lib/language/texts";
import { notFound } from "@/lib/platform/errors";
import type { Admin } from "@/lib/workspaces/actor";
import { type FoundGap, findGaps } from "./find-gaps";
import type { GapStatus } from "./views";

export type GapRef = { agentId: string; gapId: string };

export const gapNotFound = () => notFound(texts.gaps.theGap);

/** By any of its questions, so that an id still works when its group has changed. */
export async function requireGap(admin: Admin, { agentId, gapId }: GapRef): Promise<FoundGap> {
  await loadAgent(admin, agentId);
  const gap = (await findGaps(agentId)).find(({ askings }) => askings.some(({ id }) => id === gapId));
  if (!gap) throw gapNotFound();
  return gap;
}

const idsOf = ({ askings }: FoundGap) => askings.map(({ id }) => id);

/** False if there was nothing left to settle. Only the times asked so far are, so a gap returns if it is asked again. */
export async function settle(database: Database, gap: FoundGap, outcome: "answered" | "dismissed"): Promise<boolean> {
  const { messageId } = settledQuestions;
  // From the traces themselves, since a conversation may have been erased meanwhile.
  const asked = database
    .select({ messageId: traces.messageId, outcome: sql<typeof outcome>`${outcome}::text`.as("outcome") })
    .from(traces)
    .where(inArray(traces.messageId, idsOf(gap)))
    .for("key share");
  const settled = await database
    .insert(settledQuestions)
    .select(asked)
    .onConflictDoUpdate({ target: messageId, set: { outcome }, setWhere: ne(settledQuestions.outcome, "answered") })
    .returning({ messageId });
  return settled.length > 0;
}

export async function setGapStatus(admin: Admin, ref: GapRef, status: GapStatus): Promise<void> {
  const gap = await requireGap(admin, ref);
  const { messageId, outcome } = settledQuestions;
  if (status === "dismissed") await settle(db(), gap, status);
  else
    await db()
      .delete(settledQuestions)
      .where(and(inArray(messageId, idsOf(gap)), eq(outcome, "dismissed")));
}
