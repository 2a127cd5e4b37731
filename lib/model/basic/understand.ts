import type { Values } from "@/lib/definition/template/render";
import { CUSTOMER_ASKED } from "@/lib/engine/built-ins/hand-off";
import type { OpenCard, Reading, Slot, UnderstandRequest } from "@/lib/engine/ports";
import { findInReply } from "@/lib/engine/procedures/read-value";
import { isNegated, plain } from "@/lib/engine/procedures/reading/found";
import { isConditional, isObjection, isQuestion, mayCorrect, onlyAgrees } from "@/lib/engine/procedures/reading/talk";
import { anyWord, anywhere } from "@/lib/language/words";
import { valuesForForm } from "./booking-details";
import { cancels, clausesOf } from "./cues";
import { hasShape, isDoubtful, needsChecking } from "./free-text";
import { wayBack } from "./pass-back";
import {
  codeIn,
  namedSlot,
  saysMore,
  statedText,
  valuesIn,
  wantsCode,
  wantsName,
  wantsStory,
  withoutFrame,
} from "./read-values";
import { CLEAR, recognize, UNMISTAKABLE } from "./recognize";
import { reasonIn, recognizeRequest } from "./requests";
import { valuesForTask } from "./task-values";
import type { Task } from "./tasks";

const ADDS = new RegExp(String.raw`^${anyWord("and")} |\b${anyWord("also")}\b`, "g");
const [ALSO, OTHER] = [anywhere("also"), anywhere("other")];
const [CORRECTS, WRONG] = [anywhere("corrects"), anywhere("wrong")];
const MAX_PARTS = 20;

const NOTHING: Reading = { wants: "continue", sideQuestion: false, answers: {}, corrections: {} };
const isEmpty = (values: Values) => Object.keys(values).length === 0;

/** The earlier answers that the words change: to a new value, or to null if they only say which was wrong. */
function correctionsIn({ text: whole, scope, answered, open }: UnderstandRequest): Values {
  // In «no, ese no, el 1002» the negation is about the old value.
  const last = clausesOf(whole).at(-1)?.clause ?? "";
  const text = isNegated(whole) && !isEmpty(valuesIn(answered, last, scope)) ? last : whole;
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
  const values = valuesForForm(fields, text, scope);
  const empty = fields.filter(({ expect, variable }) => expect === "text" && !filled.includes(variable));
  // «Ana Ruiz, ana@example.com»
  const parts = text.split(/[,;\n]+/, MAX_PARTS);
  const rest = parts.filter((part) => plain(part) && isEmpty(valuesForForm(fields, part, scope)));
  const remark = isEmpty(values) ? text : rest.length === 1 ? rest[0] : undefined;
  // Of several, only a name is told by its look, and one capitalised word may be anything.
  const isFullName = (slot: Slot) => remark && /\S\s+\S/.test(remark) && wantsName(slot) && hasShape(slot, remark);
  const [field, ...others] = empty.length > 1 ? empty.filter(isFullName) : empty;
  if (!field || others.length > 0 || isDoubtful(text)) return values;
  const value = remark && (wantsCode(field) ? statedText(field, remark, true) : withoutFrame(remark));
  // The customer sees the form before it is sent, so a name may lack its capitals.
  return value && hasShape(field, value.toUpperCase()) !== false ? { [field.variable]: value, ...values } : values;
}

/** Any words would pass for free text, so those that may mean something else are checked with the customer. */
function readFreeText(request: UnderstandRequest, open: Slot, resemblesTask: boolean): Reading {
  const { text, scope, upcoming, answered } = request;
  const corrections = correctionsIn(request);
  const ahead = valuesIn(upcoming, text, scope);
  const stated = statedText(open, text, true);
  const isTaken = Object.values({ ...ahead, ...corrections }).some((value) => String(value) === stated);
  if (stated && !isTaken) {
    const unsure = !wantsCode(open) && needsChecking(request, open, stated);
    return { ...NOTHING, answers: { ...ahead, [open.variable]: stated }, ...(unsure && { unsure }) };
  }

  const isElsewhere = !isEmpty({ ...ahead, ...corrections });
  const isPlainly = isElsewhere && !saysMore(text, { ...ahead, ...corrections }, [...answered, ...upcoming]);
  // «Me equivoqué de pedido» may correct the order, or be the reason for cancelling it.
  const isCertain = isPlainly && (CORRECTS.test(plain(text)) || !Object.values(corrections).includes(null));
  if (wantsCode(open) || isCertain) return { ...NOTHING, answers: ahead, corrections };
  const answer = wantsStory(open) ? text : withoutFrame(text);
  const unsure = resemblesTask || !isEmpty(corrections) || needsChecking(request, open, answer);
  return { ...NOTHING, answers: { [open.variable]: answer }, ...(unsure && { unsure, corrections }) };
}

function readAnswer(request: UnderstandRequest, resemblesTask: boolean): Reading {
  const { text, scope, open, openCard: card, upcoming } = request;
  if (open?.expect === "text") return readFreeText(request, open, resemblesTask);
  const corrections = correctionsIn(request);
  if (!open) {
    const answers = card ? answersOnCard(card, request) : {};
    return isEmpty(answers) || (!isEmpty(corrections) && isEmpty(valuesForForm(card?.fields ?? [], text, scope)))
      ? { ...NOTHING, corrections }
      : { ...NOTHING, answers };
  }
  if (open.expect === "boolean" && onlyAgrees(text)) return { ...NOTHING, answers: { [open.variable]: true } };
  if (open.expect === "boolean" && isConditional(text)) return NOTHING;
  const found = findInReply(open, text, scope);
  // «El pedido es el 1002» holds a number, but not the one that is being asked for.
  const named = namedSlot([open, ...request.answered], text);
  const isItsValue = named && String(corrections[named.variable]) === String(found?.value);
  const namesEarlier = named && named !== open && !isEmpty(corrections) && (mayCorrect(text) || isItsValue);
  if (!found || namesEarlier) return { ...NOTHING, corrections };
  const others = upcoming.filter(({ expect }) => expect !== open.expect && expect !== "text");
  return { ...NOTHING, answers: { ...valuesIn(others, text, scope), [open.variable]: found.value } };
}

/** A task as a request to queue, if it is of a kind that can wait. */
function laterFor({ definition, scope }: UnderstandRequest, task: Task | undefined, text: string) {
  if (task?.type === "route") return { procedureId: task.agent, values: {}, text };
  if (task?.type !== "procedure") return undefined;
  return { procedureId: task.procedureId, values: valuesForTask(definition, task, text, scope) };
}

/** An answer followed by another request: «el 1001, y cambia mi dirección». */
function readAnswerAndRequest(request: UnderstandRequest): Reading | undefined {
  const { definition, text, scope, open, procedure } = request;
  for (const { clause, after } of isQuestion(text) ? [] : clausesOf(text).slice(1)) {
    const words = plain(clause).replace(ADDS, "");
    const { candidates, sure } = recognizeRequest(definition, words, scope);
    const added = laterFor(request, wayBack(request, words) ?? (sure ? candidates[0] : undefined), clause);
    if (!added || added.procedureId === procedure.id || isNegated(clause)) continue;
    // A story may mention another task without asking for it.
    if (open && wantsStory(open) && !ALSO.test(plain(clause))) continue;
    const first = text.slice(0, after).replace(/,$/, "");
    const reading = understand({ ...request, text: first });
    const isAnswer = !isEmpty(reading.answers) && !reading.unsure;
    if (!isAnswer && !onlyAgrees(first)) return undefined;
    return { ...reading, later: [added] };
  }
  return undefined;
}

export function understand(request: UnderstandRequest): Reading {
  const { definition, text, open, procedure } = request;
  const isAdded = plain(text).match(ADDS) !== null;
  const words = isAdded ? plain(text).replace(ADDS, "") : text;
  const { candidates, sure, topic } = recognize(definition, words);
  const asks = isQuestion(text);
  // Any words can be a free-text answer or a side question, so it takes more to read those as a change of subject.
  const isOpenEnded = (open?.expect === "text" && !wantsCode(open)) || asks;
  const task = sure && (!isOpenEnded || topic >= UNMISTAKABLE) ? candidates[0] : undefined;

  // «Cancelar» gives up what is in hand, even where cancelling a booking is a handoff reason.
  if (cancels(request)) return { ...NOTHING, wants: "cancel" };
  const least = (open?.expect === "text" && !wantsName(open)) || mayCorrect(text) ? UNMISTAKABLE : CLEAR;
  const reason = reasonIn(definition, text, least);
  if (reason) return { ...NOTHING, handoffReason: reason.reason };
  if (task?.type === "handoff") {
    return task.reason === CUSTOMER_ASKED
      ? { ...NOTHING, wants: "person" }
      : { ...NOTHING, handoffReason: task.reason };
  }
  const both = readAnswerAndRequest(request);
  if (both) return both;
  const wanted = task?.type === "route" ? task : (wayBack(request, words, isOpenEnded ? UNMISTAKABLE : 0) ?? task);
  const other = laterFor(request, wanted, text);
  if (other && isAdded) return { ...NOTHING, later: [other] };
  if (other && other.procedureId !== procedure.id)
    return { ...NOTHING, wants: "other_procedure", procedureId: other.procedureId };
  const reading = asks ? NOTHING : readAnswer(request, sure);
  // «También el 1003» asks for one more, and takes back nothing.
  const { corrections: values } = reading;
  if (ALSO.test(plain(text)) && !mayCorrect(text) && !reading.unsure && !isEmpty(values)) {
    return { ...NOTHING, later: [{ procedureId: procedure.id, values }] };
  }
  const isUnderstood = !isEmpty({ ...reading.answers, ...reading.corrections });
  const isAside = asks || (!isUnderstood && (isObjection(text) || (task && task.type !== "procedure")));
  return isAside ? { ...NOTHING, sideQuestion: true } : reading;
}
