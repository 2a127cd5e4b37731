import { isDeepStrictEqual } from "node:util";
import { cardSupplied } from "@/lib/definition/model-arguments";
import type { Tool } from "@/lib/definition/schema/tool";
import { MASK } from "@/lib/engine/mask";
import { changesNothing } from "@/lib/engine/procedures/reading/talk";
import type { Attempt } from "@/lib/engine/state";
import { newText, type Turn } from "@/lib/engine/turn";
import type { ModelCall } from "@/lib/protocol/history";
import { WITHHELD } from "./card-answers";

/** Compares as the state stores them, which drops what is undefined. */
const same = (a: unknown, b: unknown) =>
  isDeepStrictEqual(JSON.parse(JSON.stringify([a])), JSON.parse(JSON.stringify([b])));

/** The call whose card the customer has just written at, if this one differs only in what that card asks. */
function atSameCard(turn: Turn, fresh: Attempt): Attempt | undefined {
  const { dismissed } = turn;
  if (dismissed?.for.type !== "gate") return undefined;
  const { attempt: earlier, argument } = dismissed.for;
  const asked = argument ? [argument] : (dismissed.card?.fields ?? []).map(({ name }) => name);
  // Other words at a confirm may want an earlier card back.
  if (asked.length === 0 && !changesNothing(newText(turn))) return undefined;
  if (earlier.toolDigest !== fresh.toolDigest || !same(earlier.frozen, fresh.frozen)) return undefined;

  const isStale = (name: string) =>
    [earlier.offered?.[name], earlier.args[name]].some((value) => same(value, fresh.args[name])) ||
    ((asked.includes(name) || name in earlier.wording) &&
      [undefined, WITHHELD, MASK].some((value) => value === fresh.args[name]));
  const changed = Object.keys({ ...earlier.offered, ...fresh.args }).filter((name) => !isStale(name));
  if (!changed.every((name) => asked.includes(name))) return undefined;
  const typed = Object.fromEntries(changed.map((name) => [name, fresh.args[name]]));
  return { ...structuredClone(earlier), offered: fresh.offered, args: { ...earlier.args, ...typed } };
}

/**
 * Keeps what the customer entered on a tool's earlier cards when they typed instead of answering a later one. A
 * call that only fills that card in resumes there, as does a procedure's step that returns unchanged after a side
 * question. Any other call shows all its cards again, filled in.
 */
export function withEarlierAnswers(turn: Turn, call: ModelCall, tool: Tool, fresh: Attempt): Attempt {
  const resumed = atSameCard(turn, fresh);
  if (resumed) return resumed;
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
