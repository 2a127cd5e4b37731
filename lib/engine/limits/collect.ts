import type { Running, TurnEvent } from "@/lib/engine/turn";

/** Runs a part of a turn to its end, and keeps its events. Only for a part that starts no tool. */
export async function collect<Result>(running: Running<Result>): Promise<{ events: TurnEvent[]; result: Result }> {
  const events: TurnEvent[] = [];
  let next = await running.next();
  for (; !next.done; next = await running.next()) events.push(next.value);
  return { events, result: next.value };
}
