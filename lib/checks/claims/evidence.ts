import { sentencesOf } from "@/lib/checks/sentences";
import { isFields } from "@/lib/definition/fields";
import type { Action } from "@/lib/language/grammar";
import { spaced } from "./clauses";
import { everyLanguage, hinted, isId, lexiconFor, wordsIn } from "./vocabulary";

/** What one object of a tool's result says has happened, and the ids that it or those around it hold. */
export type Statement = { actions: Set<Action>; stems: Set<string>; ids: Set<string> };

/** A field that names one of these records it: `refund_amount`, `payment_history`. */
const RECORDED: Action[] = ["refund", "charge", "send", "call"];
const ABOUT_RULES = new RegExp(hinted("rules"));
const NOT_YET = new RegExp(`^${hinted("notYet")}$`);
const DENIED = /^(?:no|none|false|n\/a)?$/i;

function readWords(words: string[], into: Statement): void {
  const { statuses, readVerb, thingsIn } = everyLanguage;
  for (const [at, word] of words.entries()) {
    if (isId(word)) into.ids.add(word);
    if (words.slice(Math.max(0, at - 3), at).some((before) => NOT_YET.test(before))) continue;
    const status = statuses.get(word);
    if (status) into.actions.add(status);
    for (const { form, stem, action } of readVerb(word)) {
      if (form !== "participle" && form !== "pastIt") continue;
      into.stems.add(stem);
      if (action) into.actions.add(action === "send" && thingsIn(words).includes("message") ? "message" : action);
    }
  }
}

function readField(key: string, value: unknown, into: Statement): void {
  const isEmpty =
    !value || (Array.isArray(value) && value.length === 0) || (typeof value === "string" && DENIED.test(value));
  if (isEmpty) return;
  const words = wordsIn(key);
  if (ABOUT_RULES.test(words.join(" "))) return;
  readWords(words, into);
  for (const word of words) {
    const deed = everyLanguage.deeds.get(word);
    if (deed && RECORDED.includes(deed)) into.actions.add(deed);
  }
  if (typeof value === "number" && value < 0) into.actions.add("refund");
  if (typeof value === "string" || typeof value === "number") readWords(wordsIn(String(value)), into);
}

const emptyStatement = (ids?: Set<string>): Statement => ({ actions: new Set(), stems: new Set(), ids: new Set(ids) });

/** One statement for each object, or for each line of a text, so that one order's status is not taken for another's. */
export function statementsIn(data: unknown, around?: Set<string>): Statement[] {
  if (Array.isArray(data)) return data.flatMap((item) => statementsIn(item, around));
  if (typeof data === "string") {
    return data.split(/\n|(?<=\}),/).map((line) => {
      const statement = emptyStatement(around);
      readWords(wordsIn(line), statement);
      return statement;
    });
  }
  if (!isFields(data)) return [];
  const own = emptyStatement(around);
  for (const [key, value] of Object.entries(data)) readField(key, value, own);
  // Children inherit their parent's ids only if there are few. An object keyed by id would otherwise give every id to
  // each child.
  const lent = new Set(own.ids.size <= 12 ? own.ids : around);
  return [own, ...Object.values(data).flatMap((value) => (typeof value === "object" ? statementsIn(value, lent) : []))];
}

const MAY_REACH_OUT = new RegExp(hinted("reachingOut"), "i");
const MAX_SENTENCES = 300;

/** The calls and messages that a business's own text says will follow: «un asesor le llamará», "we email a receipt". */
export function followUpsIn(text: string): Set<Action> {
  const found = new Set<Action>();
  const lines = text.split("\n").filter((line) => MAY_REACH_OUT.test(line));
  const sentences = lines
    .slice(0, MAX_SENTENCES)
    .flatMap(sentencesOf)
    .filter((sentence) => MAY_REACH_OUT.test(sentence));
  for (const sentence of sentences.slice(0, MAX_SENTENCES)) {
    const { vocabularies, readVerb, thingsIn, finds } = lexiconFor(sentence);
    const whole = spaced(wordsIn(sentence));
    const words = wordsIn(vocabularies.reduce((text, { mentions }) => text.replace(mentions, ""), whole));
    const isMessage = thingsIn(words).includes("message");
    for (const [at, word] of words.entries()) {
      const before = words.slice(Math.max(0, at - 8), at);
      if (finds(({ negation }) => negation, spaced(before))) continue;
      for (const { form, action } of readVerb(word)) {
        // A bare infinitive is usually advice to the customer: «puede llamar al…», "call us".
        const isSaid =
          form === "infinitive" ? /^(?:will|we)$/.test(before.at(-1) ?? "") : form !== "presentIt" || action === "send";
        if (action && isSaid) found.add(action === "send" && isMessage ? "message" : action);
      }
    }
    for (const { pattern, action, faint } of vocabularies.flatMap(({ idioms }) => idioms)) {
      const match = faint ? null : pattern.exec(spaced(words));
      if (match && !finds(({ negation }) => negation, spaced(words).slice(0, match.index + 1))) found.add(action);
    }
  }
  return found;
}
