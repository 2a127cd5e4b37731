import { type FalseClaim, WITH_A_HANDOFF } from "@/lib/checks/claims/check-claims";
import { type CallEntry, recordOf } from "@/lib/checks/claims/record";
import { toolLabel } from "@/lib/definition/tool-label";
import { spokenIn, toTeam } from "@/lib/engine/phrases";
import { buildScope } from "@/lib/engine/scope";
import type { Turn } from "@/lib/engine/turn";
import { packs } from "@/lib/language/languages";
import { factsOf } from "./facts-of";

const MAX_QUOTED = 3;
const QUOTE_LENGTH = 200;

const unique = (texts: string[]) => [...new Set(texts)];

export type Explanation = {
  /** For the log and the rewrite: what was said, and what really happened. */
  reason: string;
  /** For the customer: what was not done, and what was. Empty if only a handoff was announced. */
  truth: string;
  /** It announced a handoff that was not made. */
  announces: boolean;
  /** A write of this reply was declined or failed, which the customer must be told whatever a rewrite says. */
  isUndone: boolean;
};

export function explainClaims(turn: Turn, claims: FalseClaim[]): Explanation {
  const team = toTeam(turn);
  const words = packs[spokenIn(turn)].phrases.truth;
  const scope = buildScope(turn);
  const labelOf = ({ tool }: CallEntry) => toolLabel(tool.tool, scope);

  function why({ claim, against, isInvented }: FalseClaim): string {
    if (isInvented) return team.madeUp;
    if (claim.action === "handoff") return team.noHandoff;
    if (!against) return team.nothingRan;
    // A write that succeeded stands against a claim only when it stored a request.
    return team.fates[against.fate === "done" ? "onlyRequested" : against.fate](labelOf(against));
  }

  function notDone({ claim: { action }, against, isInvented }: FalseClaim): string {
    if (isInvented) return words.noCode;
    if (against?.fate === "done") return words.onlyRequested;
    if (against?.fate === "withTeam") return words.withTeam(labelOf(against));
    if (against) return (against.fate === "unknown" ? words.unsure : words.notDone)(labelOf(against));
    if (action === "message") return words.noMessage;
    if (action === "call" || action === "contact") return words.noCall;
    const deed = words.deeds[action];
    return deed ? words.noRecord(deed) : words.noRecordOfThat;
  }

  const announces = claims.some(({ claim }) => claim.action === "handoff");
  const untrue = claims.filter(({ claim }) => !(announces && WITH_A_HANDOFF.includes(claim.action)));
  // One deed is often claimed in several ways: it was moved, it is booked, an email follows.
  const undone = unique(untrue.filter(({ against }, index) => against || index === 0).map(notDone)).slice(
    0,
    MAX_QUOTED,
  );
  // List the writes that did succeed, since the stopped text may have been the only mention of them.
  const done = recordOf(factsOf(turn)).flatMap((entry) =>
    entry.type === "call" && entry.isCurrent && entry.tool.writes && entry.fate === "done" ? entry : [],
  );
  const doneIn = (truth: typeof words) =>
    unique(done.map((entry) => (entry.tool.tool.kind === "record" ? truth.onlyRequested : truth.done(labelOf(entry)))));
  const bySentence = new Map(claims.toReversed().map((one) => [one.claim.sentence.trim(), one]));
  const reasons = [...bySentence]
    .reverse()
    .map(([sentence, one]) => team.said(sentence.slice(0, QUOTE_LENGTH), why(one)));
  return {
    reason: [...reasons.slice(0, MAX_QUOTED), ...doneIn(packs[turn.definition.language].phrases.truth)].join(" "),
    truth: undone.length > 0 ? unique([...doneIn(words), ...undone]).join(" ") : "",
    announces,
    isUndone: claims.some(
      ({ against }) => against?.isCurrent && !["waiting", "withTeam", "done"].includes(against.fate),
    ),
  };
}
