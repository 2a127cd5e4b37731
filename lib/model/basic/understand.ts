import type { Values } from "@/lib/definition/template/render";
import { CUSTOMER_ASKED } from "@/lib/engine/built-ins/hand-off";
import type { OpenCard, Reading, Slot, UnderstandRequest } from "@/lib/engine/ports";
import { findInReply, findValue } from "@/lib/engine/procedures/read-value";
import { isNegated, plain } from "@/lib/engine/procedures/reading/found";
import { isObjection, isQuestion } from "@/lib/engine/procedures/reading/talk";
import { anyWord, anywhere, fillerWords, wordSet } from "@/lib/language/words";
import { codeIn, namedSlot, saysMore, statedText, valuesIn, wantsCode, wantsName } from "./read-values";
import { recognize, UNMISTAKABLE } from "./recognize";
import { valuesForTask } from "./task-values";

const CANCELS = new RegExp(`^(?:${anyWord("beforeCancel")} ){0,3}${anyWord("cancels")}(?: ${anyWord("courtesy")})?$`);
const SMALL_TALK = new RegExp(
  `^(?:${anyWord("no")}|${anyWord("courtesy")}|${anyWord("corrects")}|${anyWord("greeting")}|)$`,
);
const [ALSO, OTHER, HEDGES] = [anywhere("also"), anywhere("other"), anywhere("hedges")];
const [CORRECTS, WRONG, MAY_CANCEL] = [anywhere("corrects"), anywhere("wrong"), anywhere("mayCancel")];

const [HOW_MUCH, STORY, WISHES] = [anywhere("howMuch"), anywhere("story"), anywhere("wishes")];
const ARTICLES = wordSet("articles");

const NOTHING: Reading = { wants: "continue", sideQuestion: false, answers: {}, corrections: {} };
const isEmpty = (values: Values) => Object.keys(values).length === 0;

/** Whether the words may be taking back something said earlier. */
export const mayCorrect = (text: string): boolean => [CORRECTS, WRONG, OTHER].some((cue) => cue.test(plain(text)));

function cancels({ text, openCard: card, scope }: UnderstandRequest): boolean {
  const clauses = text.split(/[,.;!]/).map(plain);
  if (CANCELS.test(plain(text))) return true;
  if (clauses.some((clause) => CANCELS.test(clause))) {
    return clauses.every((clause) => CANCELS.test(clause) || SMALL_TALK.test(clause));
  }
  const said = card?.fields.length === 0 ? findValue({ expect: "boolean" }, text, scope) : undefined;
  return said?.alone === true && said.value === false;
}

/** The earlier answers that the words change: to a new value, or to null if they only say which was wrong. */
function correctionsIn({ text, scope, answered, open }: UnderstandRequest): Values {
  const isNew = ([name, value]: [string, unknown]) =>
    !answered.some((slot) => slot.variable === name && slot.value === String(value));
  const changed = Object.fromEntries(Object.entries(valuesIn(answered, text, scope)).filter(isNew));
  if (!isEmpty(changed) || !mayCorrect(text)) return changed;
  const [coded, ...alsoCoded] = answered.filter(wantsCode);
  const code = open?.expect === "number" || (open && wantsCode(open)) ? undefined : codeIn(text, false);
  const isOption = answered.some((slot) => slot.expect !== "text" && findInReply(slot, text, scope));
  if (coded && code && alsoCoded.length === 0 && !isOption && !saysMore(text, { code }, [coded])) {
    return { [coded.variable]: code };
  }
  const named = namedSlot([...answered, ...(open ? [open] : [])], text);
  const slot = named ? answered.find((other) => other === named) : answered.length === 1 ? answered[0] : undefined;
  const words = plain(text);
  if (!slot) return {};
  const value = slot.expect === "text" ? undefined : findInReply(slot, text, scope)?.value;
  if (value !== undefined && (named || slot.expect !== open?.expect)) return { [slot.variable]: value };
  if (!OTHER.test(words) && !WRONG.test(words)) return {};
  const others = slot.options?.filter(({ value }) => value !== slot.value) ?? [];
  return { [slot.variable]: OTHER.test(words) && others.length === 1 ? others[0]?.value : null };
}

/** What a sentence fills in on a card. A plain remark goes to the one text field that is still empty. */
export function answersOnCard(
  { fields, filled }: OpenCard,
  { text, scope }: Pick<UnderstandRequest, "text" | "scope">,
) {
  const values = valuesIn(fields, text, scope);
  const [field, ...others] = fields.filter(({ expect, variable }) => expect === "text" && !filled.includes(variable));
  if (!field || others.length > 0 || isDoubtful(text)) return values;
  // «Ana Ruiz, ana@example.com»
  const rest = text.split(/[,;\n]/).filter((part) => plain(part) && isEmpty(valuesIn(fields, part, scope)));
  const remark = isEmpty(values) ? text : rest.length === 1 ? rest[0] : undefined;
  const value = remark && (wantsCode(field) ? statedText(field, remark, true) : remark.trim());
  return value ? { [field.variable]: value, ...values } : values;
}

/** Whether free text may be talk about the conversation and not an answer in it. */
function isDoubtful(text: string): boolean {
  const words = plain(text);
  const isTalk = SMALL_TALK.test(words) || isQuestion(text) || isObjection(text);
  return isTalk || mayCorrect(text) || HEDGES.test(words) || MAY_CANCEL.test(words);
}

/** A name or an address is no sentence, so there a wish, a negation or an earlier question's subject is a sign too. */
function isUnlikeAnswer({ text, answered }: UnderstandRequest, open: Slot): boolean {
  const words = plain(text);
  if (HOW_MUCH.test(words) || words.split(" ").every((word) => SMALL_TALK.test(word))) return true;
  if (STORY.test(plain(`${open.question} ${open.variable}`))) return false;
  const isAboutEarlier = answered.some((slot) => slot === namedSlot([open, ...answered], text));
  const isSentence =
    wantsName(open) && words.split(" ").some((word) => word.length > 2 && fillerWords.has(word) && !ARTICLES.has(word));
  return isNegated(text) || WISHES.test(words) || isAboutEarlier || isSentence;
}

/** Any words would pass for free text, so those that may mean something else are checked with the customer. */
function readFreeText(request: UnderstandRequest, open: Slot, resemblesTask: boolean): Reading {
  const { text, scope, upcoming, answered } = request;
  const corrections = correctionsIn(request);
  const ahead = valuesIn(upcoming, text, scope);
  const stated = statedText(open, text, true);
  const isTaken = Object.values({ ...ahead, ...corrections }).some((value) => String(value) === stated);
  if (stated && !isTaken) return { ...NOTHING, answers: { ...ahead, [open.variable]: stated } };

  const isElsewhere = !isEmpty({ ...ahead, ...corrections });
  const isPlainly = isElsewhere && !saysMore(text, { ...ahead, ...corrections }, [...answered, ...upcoming]);
  // «Me equivoqué de pedido» may correct the order, or be the reason for cancelling it.
  const isCertain = isPlainly && (CORRECTS.test(plain(text)) || !Object.values(corrections).includes(null));
  if (wantsCode(open) || isCertain) return { ...NOTHING, answers: ahead, corrections };
  const unsure = resemblesTask || isDoubtful(text) || isUnlikeAnswer(request, open) || !isEmpty(corrections);
  return { ...NOTHING, answers: { [open.variable]: text }, ...(unsure && { unsure, corrections }) };
}

function readAnswer(request: UnderstandRequest, resemblesTask: boolean): Reading {
  const { text, scope, open, openCard: card, upcoming } = request;
  if (open?.expect === "text") return readFreeText(request, open, resemblesTask);
  const corrections = correctionsIn(request);
  if (!open) {
    const answers = card ? answersOnCard(card, request) : {};
    return isEmpty(answers) || (!isEmpty(corrections) && isEmpty(valuesIn(card?.fields ?? [], text, scope)))
      ? { ...NOTHING, corrections }
      : { ...NOTHING, answers };
  }
  const found = findInReply(open, text, scope);
  // «El pedido es el 1002» holds a number, but not the one that is being asked for.
  const named = namedSlot([open, ...request.answered], text);
  const isItsValue = named && String(corrections[named.variable]) === String(found?.value);
  const namesEarlier = named && named !== open && !isEmpty(corrections) && (mayCorrect(text) || isItsValue);
  if (!found || namesEarlier) return { ...NOTHING, corrections };
  const others = upcoming.filter(({ expect }) => expect !== open.expect && expect !== "text");
  return { ...NOTHING, answers: { ...valuesIn(others, text, scope), [open.variable]: found.value } };
}

export function understand(request: UnderstandRequest): Reading {
  const { definition, text, scope, open, procedure } = request;
  const isAdded = ALSO.test(plain(text));
  const { candidates, sure, topic } = recognize(definition, isAdded ? plain(text).replace(ALSO, "") : text);
  const asks = isQuestion(text);
  // Any words can be a free-text answer or a side question, so it takes more to read those as a change of subject.
  const isOpenEnded = (open?.expect === "text" && !wantsCode(open)) || asks;
  const task = sure && (!isOpenEnded || topic >= UNMISTAKABLE) ? candidates[0] : undefined;

  if (task?.type === "handoff") {
    return task.reason === CUSTOMER_ASKED
      ? { ...NOTHING, wants: "person" }
      : { ...NOTHING, handoffReason: task.reason };
  }
  if (cancels(request)) return { ...NOTHING, wants: "cancel" };
  if (task?.type === "procedure" && (isAdded || task.procedureId !== procedure.id)) {
    const { procedureId } = task;
    if (!isAdded) return { ...NOTHING, wants: "other_procedure", procedureId };
    return { ...NOTHING, later: [{ procedureId, values: valuesForTask(definition, task, text, scope) }] };
  }
  const reading = asks ? NOTHING : readAnswer(request, sure);
  const isUnderstood = !isEmpty({ ...reading.answers, ...reading.corrections });
  const isAside = asks || (!isUnderstood && (isObjection(text) || (task && task.type !== "procedure")));
  return isAside ? { ...NOTHING, sideQuestion: true } : reading;
}
