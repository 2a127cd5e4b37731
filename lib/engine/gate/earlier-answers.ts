import { cardSupplied } from "@/lib/definition/model-arguments";
import type { Tool } from "@/lib/definition/schema/tool";
import { MASK } from "@/lib/engine/mask";
import type { Attempt } from "@/lib/engine/state";
import type { Turn } from "@/lib/engine/turn";
import type { ModelCall } from "@/lib/protocol/history";
import { WITHHELD } from "./card-answers";

/** Compares as the state stores them, which drops what is undefined. */
const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/**
 * Keeps what the customer entered on a tool's earlier cards when they typed instead of answering a later one. A
 * procedure's step that returns unchanged after a side question resumes at that card. Any other call shows all its
 * cards again, filled in.
 */
export function withEarlierAnswers(turn: Turn, call: ModelCall, tool: Tool, fresh: Attempt): Attempt {
  const { unanswered } = turn.state;
  if (unanswered?.attempt.toolDigest !== fresh.toolDigest) return fresh;
  const { attempt: earlier, resumesIn } = unanswered;
  const isUnchanged = same([earlier.offered, earlier.frozen], [fresh.offered, fresh.frozen]);
  if (call.byStep && resumesIn === turn.reply.id && isUnchanged) return earlier;

  const attempt = structuredClone(fresh);
  for (const name of cardSupplied(turn.definition, tool)) {
    const wording = earlier.wording[name];
    const stale = [undefined, WITHHELD, MASK, earlier.offered?.[name], earlier.args[name]];
    if (!wording || !stale.some((value) => same(value, fresh.args[name]))) continue;
    attempt.wording[name] = wording;
    if (Object.hasOwn(earlier.args, name)) attempt.args[name] = earlier.args[name];
    else delete attempt.args[name];
  }
  return attempt;
}
