import type { Locked } from "@/db/schema/conversations";
import { newId } from "@/lib/definition/new-id";
import { withNotice } from "@/lib/engine/transcript";
import type { Handoff } from "@/lib/engine/turn";
import { notifyHandoff } from "@/lib/notifications/notify";
import { recordHandoff } from "@/lib/traces/record-handoff";
import { addNote, type MessageDraft, saveMessage } from "./store/messages";
import { setStatus } from "./store/set-status";

/**
 * Every handoff goes through here. In one transaction it tells the customer (at the end of `reply`, if one is being
 * written), leaves a note and pauses the agent; the commit notifies the team. If the team already has the
 * conversation the agent may say nothing more, so only the note is left; a write whose outcome is unknown still notifies.
 */
export async function handOff(locked: Locked, handoff: Handoff, reply?: MessageDraft): Promise<void> {
  const { row } = locked;
  await addNote(locked, noteOf(handoff));
  if (row.status === "waiting" || row.status === "human") {
    if (handoff.cause === "unknown_write") await notifyHandoff(locked, handoff);
    return;
  }

  const { parts, steps = [], ...message } = reply ?? { id: newId("msg"), role: "assistant", parts: [] };
  await saveMessage(locked, { ...message, ...withNotice({ parts, steps }, handoff) });
  row.handoffCause = handoff.cause;
  row.handoffReason = handoff.reason;
  await recordHandoff(locked, handoff);
  await setStatus(locked, "waiting");
  await notifyHandoff(locked, handoff);
}

const noteOf = ({ reason, summary }: Handoff): string => [reason, summary].filter(Boolean).join(" — ");
