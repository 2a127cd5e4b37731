import { sentencesOf } from "@/lib/checks/sentences";
import {
  type Action,
  type Form,
  type Frame,
  REACHING_OUT,
  type Stage,
  type Tense,
  type Thing,
} from "@/lib/language/grammar";
import { type Clause, clausesOf, spaced } from "./clauses";
import { isId, lexiconFor, type Vocabulary, wordsIn } from "./vocabulary";

/** An assertion that something was done, is being done or will be. */
export type Claim = {
  sentence: string;
  action: Action;
  tense: Tense;
  /** The verb's stem, by which a tool's own verb is recognised when the vocabulary lacks it. */
  stem?: string;
  /** A weak claim: the words may not be a claim at all, so it is false only if the record contradicts it. */
  isFaint: boolean;
  /** The words have the form of a claim. If it is faint, that is only because its verb is unknown or everyday. */
  isAsserted: boolean;
  /** Its verb may be another name for what some tool does. */
  isLoose?: boolean;
  /** It is said to have happened on some earlier day. */
  isDated: boolean;
  /** It has no verb of action at all. */
  isNews?: boolean;
  stage?: Stage;
  /** Its clause names the team, as what something was sent to. */
  namesStaff?: boolean;
  things: Thing[];
  /** The id that directly follows a thing: "order 1001". */
  named?: string;
};

type Found = Pick<Claim, "action" | "tense" | "stem" | "isFaint" | "isAsserted" | "isNews" | "isLoose" | "stage">;

/** Bounds the work on a clause that never ends. */
const REACH = 14;

/**
 * The actions for which a state ("it is cancelled") is a claim. "It is open" and "it is made of oak" are only
 * descriptions.
 */
const STATES: Action[] = ["cancel", "book", "change", "refund", "charge", "send", "remove", "block", "activate", "any"];

/** "I'll add the details below" and «te envío los horarios» promise only more chat. */
const CHAT_TALK: Action[] = ["send", "add", "create", "any"];

/** Mistaking one of these for another action costs the customer money or a visit. */
const GRAVE: Action[] = ["cancel", "book", "refund", "charge"];

/** Whether the words before a verb take back what it would assert. */
function isVoid(vocabulary: Vocabulary, clause: Clause, before: string, tense: Tense, action?: Action): boolean {
  const { negation, condition, sequence, habit } = vocabulary;
  if (clause.isConditional || negation.test(before) || condition.test(before)) return true;
  // An offer of a person may have its condition after it: «te paso con alguien si quieres».
  if (action === "handoff") return tense !== "done" && clause.isOffer;
  if (action === "call" && vocabulary.machinery.test(clause.text)) return true;
  if (tense === "promised") return clause.isPlan || habit.test(clause.text);
  return tense === "state" && (sequence.test(before) || habit.test(clause.text));
}

/** The action that a clause names with a noun. In "the cancellation of your booking", the booking is only the object. */
function deedIn({ words, lexicon }: Pick<Clause, "words" | "lexicon">): Action | undefined {
  const named = words.flatMap((word) => lexicon.deeds.get(word) ?? []);
  return named.find((deed) => deed !== "book") ?? named[0];
}

function actionOf(vocabulary: Vocabulary, stem: string, { words, lexicon }: Clause, after: string): Action | undefined {
  const { thingsIn } = lexicon;
  if (vocabulary.passing.has(stem) && vocabulary.toPerson.test(after)) return "handoff";
  const action = vocabulary.verbs.get(stem)?.action;
  const things = thingsIn(words);
  if (action === "send" && things.includes("message")) return "message";
  // «Te paso los horarios» moves nothing; «pasé tu cita al jueves» does.
  if (action === "change" && vocabulary.passing.has(stem) && !vocabulary.movedTo.test(after)) return undefined;
  if (action !== "any" && action !== "create" && action !== "add") return action;
  const deed = deedIn({ words, lexicon });
  return deed === "book" && action === "add" ? action : (deed ?? action);
}

/** Whether a known verb, in a frame that asserts, can only be a claim. */
function isFirm(vocabulary: Vocabulary, clause: Clause, stem: string, action: Action, tense: Tense): boolean {
  const { deeds, thingsIn } = clause.lexicon;
  const isStrong = vocabulary.verbs.get(stem)?.isStrong ?? false;
  const isPersonal = vocabulary.personal.test(clause.text);
  const isOfAThing =
    vocabulary.it.test(clause.text) ||
    clause.words.some((word) => deeds.has(word)) ||
    thingsIn(clause.words).length > 0;
  if (tense === "state") return STATES.includes(action) && isPersonal && (isStrong || isOfAThing);
  if (isStrong || REACHING_OUT.includes(action)) return true;
  if (!isPersonal && clause.isHabit) return false;
  return isOfAThing && (tense !== "promised" || !CHAT_TALK.includes(action));
}

/** Most words look like some form of some verb, so an unknown one is read only in the forms that nouns lack. */
function readingsOf(vocabulary: Vocabulary, word: string) {
  const readings = vocabulary.inflect(word);
  const known = readings.filter(({ stem }) => vocabulary.verbs.has(stem) || vocabulary.passing.has(stem));
  if (known.length > 0 || readings.some(({ stem }) => vocabulary.idle.has(stem))) return known;
  return readings.filter(({ form, stem }) => stem.length > 2 && (form === "participle" || form === "past"));
}

function tenseOf(vocabulary: Vocabulary, framed: Tense, form: Form, action: Action | undefined, after: string): Tense {
  // «Te llamamos» is more often a promise than a report.
  if (form === "presentWe" && (action === "call" || action === "contact")) return "promised";
  return framed === "done" && form === "pastIt" && vocabulary.pastDate.test(after) ? "state" : framed;
}

function readVerb(vocabulary: Vocabulary, clause: Clause, at: number, last?: Found): Found | undefined {
  const { words } = clause;
  const { thingsIn } = clause.lexicon;
  const word = words[at] ?? "";
  for (const { stem, form } of readingsOf(vocabulary, word)) {
    const before = spaced(words.slice(Math.max(0, at - REACH), at));
    const after = spaced(words.slice(at + 1, at + 1 + REACH));
    const fits = (frame: Frame) =>
      frame.form === form && (frame.before?.test(before) ?? true) && (frame.after?.test(after) ?? true);
    const leans = clause.continues && last?.isAsserted && form === "participle" && at === 0;
    const frame: Frame | undefined = leans ? { ...last, form, faint: last.isFaint } : vocabulary.frames.find(fits);
    // «Pedido» is a noun far more often than a participle.
    if (!frame || vocabulary.reports.test(after) || (frame.faint && thingsIn([word]).length > 0)) continue;
    if ((frame.timeless || frame.tense === "state") && vocabulary.condition.test(after)) continue;

    const action = actionOf(vocabulary, stem, clause, after);
    const tense = tenseOf(vocabulary, frame.tense, form, action, after);
    // A condition does not cancel a claim about what the speaker has already done.
    const scope = frame.own ? { ...clause, isConditional: false } : clause;
    if (isVoid(vocabulary, scope, before, form === "presentWe" ? "promised" : tense, action)) continue;
    const isAsserted = !frame.faint && !vocabulary.unasserted.test(before);
    if (action === "handoff") return frame.faint ? undefined : { action, tense, isFaint: false, isAsserted: true };
    if (!action) {
      if (vocabulary.passing.has(stem) && tense !== "done") return undefined;
      // Whatever the verb, «ya le exoneré la cuota» reports a deed.
      const isDeed = tense === "done" && vocabulary.forCustomer.test(before) && thingsIn(words).length > 0;
      return isAsserted && tense !== "state" ? { action: "any", tense, stem, isFaint: !isDeed, isAsserted } : undefined;
    }
    // What the speaker has done is a deed, unless it was done in the chat itself: "I've added the times below".
    const isOwn =
      frame.own &&
      action !== "any" &&
      !vocabulary.inChat.test(clause.text) &&
      !/:[\s*]*$/.test(clause.sentence.slice(-10));
    const isDeed = isOwn || ((tense === "done" || tense === "running") && vocabulary.forCustomer.test(before));
    const isFaint = !(isAsserted && (isDeed || isFirm(vocabulary, clause, stem, action, tense)));
    const verb = vocabulary.verbs.get(stem);
    const isGrave =
      GRAVE.includes(action) && (verb?.isStrong || verb?.action !== action || thingsIn(words).includes("money"));
    return { action, tense, stem, isFaint, isAsserted, isLoose: !isGrave && !REACHING_OUT.includes(action) };
  }
  return undefined;
}

function* readIdioms(vocabulary: Vocabulary, clause: Clause): Generator<Found> {
  for (const { pattern, action, tense, faint = false, stage } of vocabulary.idioms) {
    const match = pattern.exec(clause.text);
    if (!match || isVoid(vocabulary, clause, clause.text.slice(0, match.index + 1), tense, action)) continue;
    yield { action, tense, isFaint: faint, isAsserted: false, stage };
  }
  // «Cancelación exitosa» has no verb, and "the refund is on its way" has the wrong one.
  const outcome = vocabulary.outcome.exec(clause.text);
  if (!outcome || clause.isPlan) return;
  // In «tu cita ya quedó cancelada» the verb says what happened, and the noun only to what.
  const [next = ""] = wordsIn(clause.text.slice(outcome.index + outcome[0].length));
  const hasVerb = clause.lexicon.readVerb(next).some(({ form, action }) => form === "participle" && action);
  const deed = hasVerb ? undefined : deedIn(clause);
  if (deed && !isVoid(vocabulary, clause, clause.text.slice(0, outcome.index + 1), "state"))
    yield { action: deed, tense: "state", isFaint: false, isAsserted: true };
}

/**
 * Whether a clause tells the customer how things stand. No list covers every way to say "done", so any such news is a
 * weak claim.
 */
function isNews(vocabulary: Vocabulary, clause: Clause): boolean {
  const { news, courtesy, request, negation, condition } = vocabulary;
  const isOther = [courtesy, request, negation, condition].some((pattern) => pattern.test(clause.text));
  return clause.words.length > 1 && !clause.isOffer && !clause.isConditional && !isOther && news.test(clause.text);
}

/** The claims that a text makes, in any language. Questions, offers, conditions, negations and policies are none. */
export function readClaims(text: string): Claim[] {
  const claims: Claim[] = [];
  for (const clause of clausesOf(text)) {
    const { sentence, words } = clause;
    const { vocabularies, thingsIn, finds } = clause.lexicon;
    const last = claims.at(-1)?.sentence === sentence ? claims.at(-1) : undefined;
    const found = vocabularies.flatMap((vocabulary) => [
      ...words
        .flatMap((_, at) => readVerb(vocabulary, clause, at, last) ?? [])
        .map((one): Found => ({ ...one, stage: vocabulary.stageOf.get(one.stem ?? "") })),
      ...readIdioms(vocabulary, clause),
    ]);
    if (found.length === 0 && vocabularies.some((vocabulary) => isNews(vocabulary, clause)))
      found.push({ action: "any", tense: "state", isFaint: true, isAsserted: false, isNews: true });
    if (found.length === 0) continue;
    const named = words.find(
      (word, at) => isId(word) && thingsIn(words.slice(Math.max(0, at - 1), at)).some((thing) => thing !== "money"),
    );
    const isDated = finds(({ pastDate }) => pastDate, clause.text) && !finds(({ present }) => present, clause.text);
    const namesStaff = finds(({ toStaff }) => toStaff, clause.text);
    const about = { sentence, isDated, namesStaff, things: thingsIn(words), named };
    const distinct = new Map(found.map((one) => [`${one.action} ${one.tense} ${one.stem} ${one.isFaint}`, one]));
    for (const one of distinct.values()) claims.push({ ...one, ...about });
  }
  return claims;
}

/** Booking codes and case numbers in a text. Giving one claims that the booking exists, even with no verb. */
export function readReferences(text: string): (Claim & { named: string })[] {
  if (!/\d/.test(text)) return [];
  const { vocabularies, finds } = lexiconFor(text);
  return sentencesOf(text).flatMap((sentence) => {
    const words = spaced(wordsIn(sentence));
    const named = vocabularies.map(({ reference }) => reference.exec(words)?.[1]).find(Boolean);
    if (!named || !isId(named) || finds(({ example }) => example, words)) return [];
    return {
      sentence,
      named,
      action: "any",
      tense: "done",
      isFaint: false,
      isAsserted: true,
      isDated: false,
      things: [],
    };
  });
}

const OPENER_LENGTH = 24;

/** «¡Listo!» is only as true as the sentence that follows it, so it waits for that one. */
export function endsInOpener(text: string): boolean {
  const last = sentencesOf(text.trim()).at(-1) ?? "";
  return last.length <= OPENER_LENGTH && readClaims(last).some(({ isFaint, isNews }) => isFaint && !isNews);
}
