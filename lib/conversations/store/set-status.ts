import type { Locked } from "@/db/schema/conversations";
import { stopReplyClock } from "@/lib/conversations/teams/first-reply";
import { stateAfterHandoff } from "@/lib/engine/state";
import { settleHandoff } from "@/lib/notifications/bell/settle-handoff";
import { notifyResolved } from "@/lib/notifications/notify";
import type { ConversationStatus } from "@/lib/protocol/conversation";
import { closeRuns } from "@/lib/traces/procedure-runs";
import { closeCard } from "./cards";
import { noteEnding } from "./ending";
import { noteDroppedAcceptance } from "./note-dropped-acceptance";
import { discardDrafts } from "./outbox";

/** A new status is a new epoch, which silences any turn in progress. */
export async function setStatus(locked: Locked, status: ConversationStatus): Promise<void> {
  const { row } = locked;
  if (row.status === status) return;
  if (row.status === "waiting") await settleHandoff(locked);
  // A reopened conversation is unassigned, because whoever resolved it may be off shift and would be the only one told.
  if (row.status === "resolved" && status !== "human") row.assigneeId = null;
  row.status = status;
  row.epoch++;
  row.revision++;
  row.waitingSince = status === "waiting" ? new Date() : null;
  row.snoozedUntil = null;
  // A «gracias» reopens a resolved conversation, so its turn decides whether an open question stays.
  if (status === "agent") row.satisfactionDueAt = null;
  else noteEnding(locked, status === "resolved" ? status : undefined);
  if (status === "agent" || status === "resolved") await stopReplyClock(locked);
  if (status === "agent") return;

  await noteDroppedAcceptance(locked);
  // Queued messages are already in the transcript, where the team will read them.
  row.queue = [];
  row.state = stateAfterHandoff(row.state);
  await closeRuns(locked);
  await closeCard(locked, "dismissed");
  if (status !== "waiting") await discardDrafts(locked);
  if (status === "resolved") await notifyResolved(locked);
}
