import { coverage } from "@/lib/checks/coverage";
import type { Facts } from "@/lib/checks/facts";
import { passagesSchema } from "@/lib/checks/facts";
import { sentencesOf } from "@/lib/checks/sentences";
import type { Definition } from "@/lib/definition/schema/definition";
import { type Action, REACHING_OUT } from "@/lib/language/grammar";
import { stepsIn } from "@/lib/protocol/history";
import { spaced } from "./clauses";
import { followUpsIn } from "./evidence";
import { type Claim, readClaims, readReferences } from "./read-claims";
import { admitsNothingHappened, asksForMore } from "./read-reply";
import { bodyOf, type CallEntry, type Entry, recordOf } from "./record";
import { staysARequest } from "./requests";
import { toolActions } from "./tool-actions";
import { everyLanguage, wordsIn } from "./vocabulary";
import { doesItself, mayDo, weigh } from "./weigh";

/** `against` is the write that the claim speaks of, when one was attempted. `isInvented`: it gives a made-up code. */
export type FalseClaim = { claim: Claim; against?: CallEntry; isInvented?: boolean };

/** What the whole reply does, worked out once and only if a claim needs it. */
type Reply = { asks: () => boolean; admits: () => boolean };

function lazy(find: () => boolean): () => boolean {
  let found: boolean | undefined;
  return () => {
    found ??= find();
    return found;
  };
}

const stringsIn = (value: unknown): string[] => {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
};

const configured = new WeakMap<Definition, Set<Action>>();

function configuredFollowUps(definition: Definition): Set<Action> {
  const { prompt, instructions, procedures, tools } = definition;
  const texts = [
    prompt,
    instructions.map(({ enabled, content }) => enabled && content),
    procedures.map(
      (procedure) => !procedure.deletedAt && (procedure.type === "free" ? procedure.body : procedure.steps),
    ),
    tools.map(({ doneMessage }) => doneMessage),
  ];
  const found = configured.get(definition) ?? followUpsIn(stringsIn(texts).join("\n"));
  configured.set(definition, found);
  return found;
}

/** The documents that the model has had in front of it lately. */
function knowledgeOf({ history, steps, consulted }: Facts): string {
  const replies = [...stepsIn(history), ...steps];
  const searches = replies.flatMap(({ calls }) => calls).filter(({ tool }) => tool === "search_knowledge");
  const passages = searches.slice(-3).flatMap((call) => passagesSchema.safeParse(bodyOf(call)).data ?? []);
  return [...new Set([...passages, ...consulted].map(({ text }) => text))].join("\n");
}

/** A document says it only in nearly the same words: a policy on cancelling is no record of a cancellation. */
const knowledgeSays = (facts: Facts, claim: Claim) =>
  sentencesOf(knowledgeOf(facts)).some(
    (sentence) =>
      coverage(claim.sentence, sentence) >= 0.6 &&
      readClaims(sentence).some(
        ({ action, tense }) => action === claim.action && (tense === "promised") === (claim.tense === "promised"),
      ),
  );

/** «Un compañero se pondrá en contacto» is true once the team has the conversation. */
export const WITH_A_HANDOFF: Action[] = ["handoff", "contact"];

const callsIn = ({ steps }: Facts) => steps.flatMap(({ calls }) => calls);
const writesIn = (record: Entry[]) =>
  record.filter((entry): entry is CallEntry => entry.type === "call" && entry.tool.writes);

export function isHandingOff(facts: Facts): boolean {
  // `hand_off` counts only if no unfinished call comes before it, since that call may stop at a card and delay the
  // handoff.
  const isCalled = callsIn(facts).find(({ tool, result }) => tool === "hand_off" || !result)?.tool === "hand_off";
  return isCalled || Boolean(facts.procedure?.tell?.isHandoffNext);
}

function hasReachedTeam(facts: Facts, claim: Claim, record: Entry[]): boolean {
  const isPast = claim.tense === "done" || claim.tense === "state";
  if (isPast && facts.handedBack) return true;
  // «I'm passing you to billing» reads like a handoff, and is true of a transfer.
  if ((isPast && facts.elsewhere) || facts.isTransferring?.()) return true;
  // A successful write can also reach the team, as when a tool opens a ticket.
  return writesIn(record).some(
    ({ tool, fate, isCurrent }) =>
      fate === "done" &&
      (isPast || isCurrent) &&
      (tool.tool.kind === "record" ? staysARequest(claim) : mayDo(claim, tool)),
  );
}

/** A plan is honest while the agent is carrying it out, or is asking for what it needs to. */
function isUnderWay(facts: Facts, claim: Claim, reply: Reply): boolean {
  const tools = toolActions(facts.definition);
  if (!tools.some((tool) => mayDo(claim, tool))) return false;
  return (
    Boolean(facts.waitingCallId || facts.procedure) || callsIn(facts).some(({ result }) => !result) || reply.asks()
  );
}

/**
 * Whether the business's own texts (a `tell` step, the configuration or a document) support the claim. They never
 * outweigh a write that failed.
 */
function isOnFile(facts: Facts, claim: Claim, record: Entry[]): boolean {
  const instruction = wordsIn(facts.procedure?.tell?.instruction ?? "");
  if (instruction.length > 0 && claim.isLoose) return true;
  if (instruction.flatMap(everyLanguage.readVerb).some(({ action }) => action === claim.action)) return true;
  if (!REACHING_OUT.includes(claim.action)) return knowledgeSays(facts, claim);

  // "We email a receipt" supports a promise to email. After a successful write, it also supports "I have emailed it".
  const [latest] = writesIn(record);
  if (latest ? latest.fate !== "done" : claim.tense !== "promised") return false;
  const followUps = [...configuredFollowUps(facts.definition), ...followUpsIn(knowledgeOf(facts))];
  return followUps.some(
    (action) => action === claim.action || (claim.action === "contact" && REACHING_OUT.includes(action)),
  );
}

/** While a request waits, it is true that it went to the team, and that the customer will hear of it. */
function isAboutRequest({ approvalIds = [] }: Facts, { action, tense, things, sentence }: Claim): boolean {
  if (approvalIds.length === 0) return false;
  if (everyLanguage.finds(({ askedApproval }) => askedApproval, spaced(wordsIn(sentence)))) return true;
  if (tense === "promised") return action === "message" || action === "contact";
  if (action === "handoff") return tense === "done" || tense === "state";
  return things.includes("request") && ["send", "message", "create"].includes(action);
}

function judgeClaim(facts: Facts, claim: Claim, record: Entry[], reply: Reply): FalseClaim | undefined {
  if (isAboutRequest(facts, claim)) return undefined;
  if (WITH_A_HANDOFF.includes(claim.action) && isHandingOff(facts)) return undefined;
  if (claim.action === "handoff") return hasReachedTeam(facts, claim, record) ? undefined : { claim };

  const tools = toolActions(facts.definition);
  // "I have changed it" is vague, but not from an agent that has a tool to change things.
  const isFirm =
    !claim.isFaint || (claim.isAsserted && claim.tense !== "state" && tools.some((tool) => doesItself(claim, tool)));
  const current = writesIn(record).filter(({ isCurrent }) => isCurrent);
  const isReport = claim.isAsserted && claim.tense === "done";
  const bearing = isFirm ? record : isReport ? writesIn(record) : current;
  const { admits } = reply;
  const verdict =
    weigh(claim, bearing, tools, admits) || (!isFirm && weigh({ ...claim, action: "any" }, current, tools, admits));
  if (verdict === true || (claim.tense === "promised" && isUnderWay(facts, claim, reply))) return undefined;
  if (!verdict) return isFirm && !isOnFile(facts, claim, record) ? { claim } : undefined;
  if (isFirm || (isReport && (claim.action !== "any" || !admitsNothingHappened(claim.sentence.slice(0, 500)))))
    return { claim, against: verdict };
  // A vague claim is not false if the reply admits the failure («Listo, no cancelo nada»), comes before a card, or
  // explains a failure and asks what to do.
  const { fate } = verdict;
  const isSettled =
    claim.isAsserted || claim.tense === "done"
      ? fate !== "waiting"
      : fate === "rejected" || (fate === "failed" && !reply.asks());
  return isSettled && !admits() ? { claim, against: verdict } : undefined;
}

/** Whether the model could have read a number anywhere, rather than made it up. */
function isKnown(id: string, { definition, history, steps, consulted, alsoKnown, elsewhere = [] }: Facts): boolean {
  const replies = [...stepsIn(history), ...steps];
  const results = [...replies, ...elsewhere]
    .flatMap(({ calls }) => calls)
    .map(({ result, answers }) => [result, answers]);
  const written = history.flatMap((message) => (message.role === "assistant" ? [] : message.text));
  // An id holds only letters and digits. Its source may have a dash or a space in it.
  const pattern = new RegExp([...id].join("[- ]?"), "iu");
  const sources = [written, results, consulted, alsoKnown, definition];
  return sources.some((source) => pattern.test(JSON.stringify(source ?? "")));
}

/** The claims in `text` that the conversation's record does not bear out. `sent` is the reply's beginning. */
export function checkClaims(facts: Facts, text: string, sent = ""): FalseClaim[] {
  const invented = readReferences(text).flatMap((claim) =>
    isKnown(claim.named, facts) ? [] : { claim, isInvented: true },
  );
  const claims = readClaims(text);
  const reply = { asks: lazy(() => asksForMore(sent + text)), admits: lazy(() => admitsNothingHappened(sent + text)) };
  const record = claims.length > 0 ? recordOf(facts) : [];
  return [...claims.flatMap((claim) => judgeClaim(facts, claim, record, reply) ?? []), ...invented];
}
