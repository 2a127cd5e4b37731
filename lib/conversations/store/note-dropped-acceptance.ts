import { and, eq } from "drizzle-orm";
import { agents } from "@/db/schema/agents";
import type { Locked } from "@/db/schema/conversations";
import { cards } from "@/db/schema/conversations";
import { phrases } from "@/lib/engine/phrases";
import { readState } from "@/lib/engine/state";
import { addNote } from "./messages";

/**
 * Before the agent's work is thrown away. The stored state stays paused at a card until its tool starts, so an
 * accepted one there was never acted on, whether its answer was still queued or its turn had just begun.
 */
export async function noteDroppedAcceptance(locked: Locked): Promise<void> {
  const { tx, row } = locked;
  const cardId = readState(row.state).paused?.cardId;
  if (!cardId) return;
  const [dropped] = await tx
    .select({ shown: cards.shown, draft: agents.draft })
    .from(cards)
    .innerJoin(agents, eq(agents.id, row.agentId))
    .where(and(eq(cards.id, cardId), eq(cards.status, "accepted")));
  if (dropped) await addNote(locked, phrases[dropped.draft.language].acceptanceDropped(dropped.shown.message));
}
