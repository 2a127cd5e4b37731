import type { Locked } from "@/db/schema/conversations";
import { plain } from "@/lib/engine/procedures/reading/found";
import { asksBack } from "@/lib/engine/procedures/reading/talk";
import type { EngineState } from "@/lib/engine/state";
import type { TraceEvent } from "@/lib/engine/trace";
import { newText, type Outcome } from "@/lib/engine/turn";
import { anywhere } from "@/lib/language/words";
import type { HistoryMessage } from "@/lib/protocol/history";
import { hasSubject } from "@/lib/traces/unanswered";

/** The seconds of silence after which each kind of ending is taken for one. */
const SILENCE = { resolved: 0, farewell: 0, task: 30, quiet: 180 };
/** People answer more slowly in a messaging app, where the question also rings and cannot be taken back. */
const SILENCE_ON_CHANNEL = { resolved: 120, farewell: 120, task: 600, quiet: 1800 };

export type Ending = keyof typeof SILENCE;

/** Sets when to ask for the customer's satisfaction. If the conversation goes on instead, an open question closes. */
export function noteEnding({ row }: Locked, ending: Ending | undefined): void {
  const isOver = ending === "resolved" || ending === "farewell";
  if (row.satisfactionQuestion === "open" && !isOver) row.satisfactionQuestion = "closed";
  const silence = row.channel ? SILENCE_ON_CHANNEL : SILENCE;
  row.satisfactionDueAt = ending && !row.satisfactionQuestion ? new Date(Date.now() + silence[ending] * 1000) : null;
}

const FAREWELL = anywhere("farewell");

type Played = { outcome: Outcome; history: HistoryMessage[]; reply: string; state: EngineState; events: TraceEvent[] };

/** How a turn may have ended the conversation. It has not if anything is open, or if nothing was ever asked for. */
export function endingOf({ outcome, history, reply, state, events }: Played): Ending | undefined {
  if (outcome.type !== "finished" && outcome.type !== "replaced") return undefined;
  if (state.paused || state.approvals?.length) return undefined;
  if (asksBack(reply) || !history.some((message) => message.role === "user" && hasSubject(message.text)))
    return undefined;

  const said = newText({ history });
  if (FAREWELL.test(plain(said)) && !hasSubject(plain(said).replace(FAREWELL, " "))) return "farewell";
  const isDone = (event: TraceEvent) =>
    event.type === "procedure" ? event.change === "done" : event.type === "tool" && event.result.status === "success";
  return events.some(isDone) && !state.task ? "task" : "quiet";
}
