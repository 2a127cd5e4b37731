import { and, eq } from "drizzle-orm";
import { agents } from "@/db/schema/agents";
import type { Locked } from "@/db/schema/conversations";
import { cards } from "@/db/schema/conversations";
import { readState } from "@/lib/engine/state";
import { packs } from "@/lib/language/languages";
import { addNote } from "./messages";

/**
 * Leaves a note if the customer accepted a card whose tool will now never run. Call it before the agent's state is
 * discarded. That state stays paused at a card until its tool starts, so an accepted card found there was never acted
 * on.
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
  if (dropped)
    await addNote(locked, packs[dropped.draft.language].phrases.team.acceptanceDropped(dropped.shown.message));
}
