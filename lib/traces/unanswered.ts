import type { GapCause } from "@/db/schema/log";
import { coverage } from "@/lib/checks/coverage";
import type { Definition } from "@/lib/definition/schema/definition";
import { PRICES } from "@/lib/engine/limits/active-limits";
import { plain } from "@/lib/engine/procedures/reading/found";
import { isQuestion } from "@/lib/engine/procedures/reading/talk";
import type { TraceEvent } from "@/lib/engine/trace";
import { languages, packs } from "@/lib/language/languages";
import { anyGapWord, anyWord } from "@/lib/language/words";

const DOES_NOT_KNOW = new RegExp(String.raw`\b${anyGapWord("doesNotKnow")}\b`);

// Phrases come first, so that «por favor» is not split by a list that has «por».
const COURTESIES = (["timeOfDay", "courtesy", "greeting", "agrees", "yes", "no", "chatter"] as const).map(anyWord);
const NO_SUBJECT = [...COURTESIES, anyGapWord("smallTalk"), anyWord("asking"), anyWord("filler")];
const SAYS_NOTHING = new RegExp(String.raw`\b(?:${NO_SUBJECT.join("|")})\b`, "g");

/** A message's words without greetings, thanks, filler or a request for a person. */
export const subjectOf = (text: string): string => plain(text).replace(SAYS_NOTHING, " ").replace(/ +/g, " ").trim();

export const hasSubject = (text: string): boolean => /\p{L}{2}/u.test(subjectOf(text));

/** How basic mode starts a reply when it has recognised nothing that it can do. */
const SHRUGS = languages.flatMap((language) => {
  const { offer, cannot } = packs[language].phrases.basic;
  return [offer("\0").split("\0")[0] ?? cannot, cannot];
});

/** The share of a reply's words that the agent's own texts must hold for it to have come from them. */
const FROM_CONFIGURATION = 0.5;

const configured = ({ prompt, instructions }: Definition) =>
  [prompt, ...instructions.flatMap(({ trigger, content }) => (trigger === "FALLBACK" ? [] : content))].join("\n");

export type Exchange = { question: string; reply: string; events: TraceEvent[]; definition: Definition };

/** Why a reply left its question unanswered, if it did. It is judged from the record, with no model. */
export function gapIn({ question, reply, events, definition }: Exchange): GapCause | undefined {
  const of = <Type extends TraceEvent["type"]>(type: Type) =>
    events.filter((event): event is Extract<TraceEvent, { type: Type }> => event.type === type);
  // What a tool did not find is about one customer's case, which no document could answer.
  if (events.some(({ type }) => type === "tool" || type === "refused") || !hasSubject(question)) return undefined;

  const limits = of("limit");
  // A rewrite that gives another amount has found the right one.
  if (limits.some(({ limit, outcome }) => limit === PRICES && (outcome !== "fix" || !/\d/.test(reply)))) return "price";
  if (limits.some(({ outcome }) => outcome !== "fix")) return undefined;

  const searches = of("search");
  const isInTask = events.some(({ type }) => type === "procedure" || type === "step");
  if (DOES_NOT_KNOW.test(plain(reply)) && (!isInTask || isQuestion(question))) return "unknown";
  if (isInTask) return undefined;

  const [handoff] = of("handoff");
  const cards = of("card");
  if (handoff) {
    const { cause, reason } = handoff;
    const isOwnReason = cause === "agent" && !definition.handoff.reasons.some(({ name }) => name === reason);
    // Of the options that basic mode offered, only the person would do.
    const noneFitted = cause === "customer" && cards.length > 0;
    const wasAsked = searches.length > 0 || isQuestion(question);
    return noneFitted || ((isOwnReason || cause === "routing") && wasAsked) ? "handoff" : undefined;
  }
  if (cards.length > 0) return undefined;
  if (SHRUGS.some((shrug) => reply.startsWith(shrug))) return "unmatched";

  const foundNothing = searches.length > 0 && searches.every(({ passages }) => passages.length === 0);
  if (!foundNothing || !isQuestion(question)) return undefined;
  return coverage(reply, configured(definition)) < FROM_CONFIGURATION ? "unmatched" : undefined;
}
