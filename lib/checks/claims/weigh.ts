import { isDeepStrictEqual } from "node:util";
import { isFields } from "@/lib/definition/fields";
import { type Action, REACHING_OUT } from "@/lib/language/grammar";
import { followUpsIn, statementsIn } from "./evidence";
import { type Claim, readClaims } from "./read-claims";
import { bodyOf, type CallEntry, type Entry, statementsOf } from "./record";
import { goesFurther, staysARequest } from "./requests";
import type { ToolActions } from "./tool-actions";
import { everyLanguage, isId, wordsIn } from "./vocabulary";

/** The other words in which people report each action: a changed flight is "booked", an opened ticket is "sent". */
const ALSO_TOLD_AS: Partial<Record<Action, Action[]>> = {
  cancel: ["remove", "block"],
  book: ["create", "add", "activate"],
  change: ["book", "add", "remove", "create", "activate", "block"],
  refund: ["create", "send", "charge", "add"],
  charge: ["send", "create", "add", "activate"],
  send: ["message", "create", "add", "refund"],
  message: ["send", "create", "change"],
  call: ["contact", "book", "create"],
  contact: ["call", "message", "create", "send", "handoff"],
  create: ["book", "add", "send", "activate"],
  add: ["create", "change", "book", "activate"],
  remove: ["cancel", "change"],
  activate: ["change", "add", "book", "create"],
  block: ["cancel", "change", "remove", "create"],
  handoff: ["contact", "call", "message", "create", "send"],
};

/** A ticket or a lead is how a request reaches the team, who then answer it. */
const WITH_A_REQUEST: Action[] = ["contact", "call", "message", "handoff"];

export const doesItself = ({ action, stem }: Claim, { writes, actions, stems }: ToolActions): boolean =>
  writes && ((action !== "any" && actions.includes(action)) || (stem !== undefined && stems.includes(stem)));

export function mayDo(claim: Claim, tool: ToolActions): boolean {
  const { action } = claim;
  if (!tool.writes) return false;
  if (tool.tool.kind === "record" && staysARequest(claim)) return true;
  if (action === "any" || doesItself(claim, tool) || tool.effects.includes(action)) return true;
  if (tool.things.includes("request") && WITH_A_REQUEST.includes(action)) return true;
  if (tool.actions.length === 0) return !REACHING_OUT.includes(action) && action !== "handoff";
  return tool.actions.some((own) => ALSO_TOLD_AS[own]?.includes(action));
}

const isNamed = (claim: Claim, { things }: ToolActions) => things.some((thing) => claim.things.includes(thing));

/**
 * Whether another tool fits the claim better: given `cancel_order` and `cancel_plan`, "your plan is cancelled" is about
 * the second.
 */
function isAnothers(claim: Claim, tool: ToolActions, tools: ToolActions[]): boolean {
  const isRival = (other: ToolActions) => doesItself(claim, other) && isNamed(claim, other);
  return tool.things.length > 0 && !isNamed(claim, tool) && tools.some(isRival);
}

/** No vocabulary has every way to say what a tool did, so one that has just run gets the benefit of the doubt. */
function isLikelyIts(claim: Claim, { tool, isCurrent }: CallEntry, tools: ToolActions[]): boolean {
  if (!isCurrent || !tool.writes || !claim.isLoose || claim.tense === "promised") return false;
  return (claim.things.length === 0 || isNamed(claim, tool)) && !tools.some((other) => doesItself(claim, other));
}

/**
 * Whether the claim is about another write of this reply, one that succeeded. That write must fit better than the
 * failed one, or equally if the reply admits a failure.
 */
function isItsNeighbours(claim: Claim, failed: CallEntry, record: Entry[], admits: () => boolean): boolean {
  const fit = ({ tool }: CallEntry) => Number(isNamed(claim, tool)) + Number(doesItself(claim, tool));
  return record.some(
    (other) =>
      other.type === "call" &&
      other.isCurrent &&
      other.fate === "done" &&
      mayDo(claim, other.tool) &&
      !isAboutAnother(claim.named, other) &&
      (fit(other) > fit(failed) || (fit(other) === fit(failed) && admits())),
  );
}

const inputOf = ({ call }: CallEntry) => call.args ?? call.input;
const shapeOf = (id: string) => id.replace(/\d/g, "0").replace(/\p{L}/gu, "a");

/** The claim names one order, and the call was about another. */
function isAboutAnother(named: string | undefined, entry: CallEntry): boolean {
  if (!named) return false;
  const ids = wordsIn(JSON.stringify(inputOf(entry)) ?? "").filter(isId);
  if (ids.includes(named) || !ids.some((id) => shapeOf(id) === shapeOf(named))) return false;
  return !statementsOf(entry.call).some((statement) => statement.ids.has(named));
}

/** Whether a call only repeats an earlier successful one. If the repeat fails, the first success still stands. */
function repeatsSuccess(entry: CallEntry, record: Entry[]): boolean {
  const input = inputOf(entry);
  const given = isFields(input) ? Object.entries(input) : [];
  const older = record.slice(record.indexOf(entry) + 1);
  const last = older.find(
    (other): other is CallEntry => other.type === "call" && other.tool.writes && other.fate === "done",
  );
  if (given.length === 0 || last?.tool !== entry.tool) return false;
  return given.every(([name, value]) => isDeepStrictEqual(last.call.args?.[name], value));
}

function resultSays({ action, stem, named }: Claim, entry: CallEntry): boolean {
  const all = [...statementsOf(entry.call), ...(entry.tool.writes ? statementsIn(inputOf(entry)) : [])];
  const own = named ? all.filter(({ ids }) => ids.has(named)) : [];
  // A lookup of one order may not repeat its number.
  if (named && own.length === 0 && isAboutAnother(named, entry)) return false;
  const says = (own.length > 0 ? own : all).some(
    ({ actions, stems }) => (action !== "any" && actions.has(action)) || (stem !== undefined && stems.has(stem)),
  );
  return says || (REACHING_OUT.includes(action) && followUpsIn(JSON.stringify(bodyOf(entry.call)) ?? "").has(action));
}

const ALREADY = new RegExp(
  `(?<!\\p{L})(?:${everyLanguage.vocabularies.map(({ already }) => already).join("|")})(?!\\p{L})`,
  "iu",
);

/** Actions that any order or booking found by a lookup bears out, just by existing. */
const OF_ANY_RECORD: Action[] = ["book", "create", "charge", "add", "any"];

const holdsSomething = (body: unknown): boolean =>
  typeof body === "object" && body !== null ? Object.values(body).some(holdsSomething) : Boolean(body);

/** The model is shown no more of a conversation than this, and the rest is not worth the time. */
const MAX_RESULTS_READ = 8;

/**
 * The newest entry that bears on a claim decides: true if it bears it out, else the write that was not done. A stored
 * request that the claim overstates decides only if nothing older bears the claim out.
 */
export function weigh(claim: Claim, record: Entry[], tools: ToolActions[], admits: () => boolean): boolean | CallEntry {
  let isFound = false;
  let overstated: CallEntry | undefined;
  let resultsRead = 0;
  for (const entry of record) {
    if (entry.type === "team") {
      if (readClaims(entry.text).some(({ action, isNews }) => !isNews && (action === claim.action || action === "any")))
        return true;
      continue;
    }
    const { tool, fate, call } = entry;
    const isIts = mayDo(claim, tool) || (fate === "done" && isLikelyIts(claim, entry, tools));
    const bears = isIts && !isAnothers(claim, tool, tools) && !isAboutAnother(claim.named, entry);
    if (fate === "done" && tool.tool.kind === "record") {
      if (staysARequest(claim)) return true;
      // The business's own texts may still say that a message follows.
      if (REACHING_OUT.includes(claim.action) || !(bears || claim.action === "book")) continue;
      if (!goesFurther(claim)) return true;
      if (!isFound) overstated ??= entry;
    } else if (fate === "done") {
      if (bears || (resultsRead++ < MAX_RESULTS_READ && resultSays(claim, entry))) return true;
      const isLookup = !tool.writes && !tool.listsOffers && holdsSomething(bodyOf(call));
      isFound ||= isLookup && claim.tense === "state" && (OF_ANY_RECORD.includes(claim.action) || claim.isDated);
    } else if (
      bears &&
      !isItsNeighbours(claim, entry, record, admits) &&
      (claim.tense !== "state" || claim.isFaint || claim.action === "any" || doesItself(claim, tool))
    ) {
      const wasAlready = ALREADY.test(JSON.stringify(bodyOf(call)) ?? "") && resultSays(claim, entry);
      return wasAlready || repeatsSuccess(entry, record) || entry;
    }
  }
  return overstated ?? isFound;
}
