import { z } from "zod";
import { passagesSchema } from "@/lib/checks/facts";
import { isFields } from "@/lib/definition/fields";
import { newId } from "@/lib/definition/new-id";
import { TRANSFER } from "@/lib/definition/procedures/routes";
import type { Tool } from "@/lib/definition/schema/tool";
import type { Scope } from "@/lib/definition/template/render";
import { toolLabel } from "@/lib/definition/tool-label";
import type { Choice } from "@/lib/engine/built-ins/offer-choice";
import { doneMessageOf } from "@/lib/engine/gate/done-message";
import { optionTools } from "@/lib/engine/gate/option-sources";
import { toCustomerOf, toTeam } from "@/lib/engine/phrases";
import type { RespondRequest } from "@/lib/engine/ports";
import { plain } from "@/lib/engine/procedures/reading/found";
import { isObjection, isQuestion, mayCorrect } from "@/lib/engine/procedures/reading/talk";
import { packs } from "@/lib/language/languages";
import { wordsOf } from "@/lib/language/text";
import { anyWord, anywhere, wordSet } from "@/lib/language/words";
import { type CallResult, type ModelCall, type ModelStep, stepsIn } from "@/lib/protocol/history";
import { cancels, onlyGreets } from "./cues";
import { excerpt } from "./excerpt";
import { amendsRequest, statusFor } from "./follow-up";
import { areForOneAgent, lineUp } from "./line-up";
import { requestsBack, wayBack } from "./pass-back";
import { namedSlot } from "./read-values";
import { recognize, tasksOf, UNMISTAKABLE } from "./recognize";
import { reasonIn, recognizeRequest, requestsIn, wishedFor } from "./requests";
import { slotsOfTask, valuesForTask } from "./task-values";
import type { Task } from "./tasks";
import { answersOnCard } from "./understand";

const THANKS = wordSet("thanks");
const ASKING = wordSet("asking");
const FAREWELL = new RegExp(`^(?:${anyWord("yes")} )?${anyWord("farewell")}$`);
const ASKS_PRICE = anywhere("howMuch");

const phrasesFor = ({ spoken, language }: Scope) => packs[spoken ?? language].phrases;
const bullets = (names: string[]) => names.map((name) => `- ${name}`).join("\n");

const saying = (...paragraphs: string[]): ModelStep => ({ text: paragraphs.join("\n\n"), calls: [] });

/** The task's id is stored in the call's metadata, so that the next step knows it even after a pause. */
const calling = (tool: string, input: unknown, task?: Task): ModelStep => ({
  text: "",
  calls: [{ id: newId("call"), tool, input, providerMetadata: task && { basic: { task: task.id } } }],
});

const nameOf = (task: Task, scope: Scope) =>
  task.type === "tool" && task.tool.label ? toolLabel(task.tool, scope) : task.name;

function offer({ definition, scope }: RespondRequest): string {
  const words = phrasesFor(scope).basic;
  const names = tasksOf(definition).flatMap((task) =>
    task.type === "handoff" || task.type === "needs_model" ? [] : [nameOf(task, scope)],
  );
  return names.length > 0 ? words.offer(bullets([...names.slice(0, 8), words.person])) : words.onlyPerson;
}

function report(request: RespondRequest, result: CallResult | undefined, tool?: Tool): ModelStep {
  const { scope } = request;
  const words = phrasesFor(scope).basic;
  if (result?.status === "rejected") return saying(words.declined, offer(request));
  if (result?.status === "not_run" && result.reason) {
    return saying(result.reason === "needs_sign_in" ? toCustomerOf(request).signIn : words[result.reason]);
  }
  if (result?.status === "error" && result.httpStatus === 404) return saying(words.notFound);
  if (result?.status !== "success" || !tool) return saying(words.failed);
  return saying(doneMessageOf(tool, scope) || words.done(toolLabel(tool, scope)));
}

/** What the customer last wrote. After a card there are no new messages, but that one still holds the request. */
const lastWords = ({ history, visit }: RespondRequest) =>
  visit?.arrival?.request ?? history.flatMap((message) => (message.role === "user" ? message.text : [])).at(-1) ?? "";

function advance(request: RespondRequest, task: Task, made: ModelCall[], text = lastWords(request)): ModelStep {
  const { definition, history, scope } = request;
  const words = phrasesFor(scope).basic;
  if (task.type === "needs_model") return saying(words.cannot, offer(request));
  if (task.type === "route") return calling(TRANSFER, { agent: task.agent });
  const values = valuesForTask(definition, task, text, scope);
  if (task.type === "procedure") return calling("start_procedure", { id: task.procedureId, values });
  if (task.type === "handoff") {
    const asked = history.findLast((message) => message.role === "user");
    const summary = asked?.role === "user" ? toTeam(request).customerWrote(asked.text.slice(0, 500)) : "";
    return calling("hand_off", { reason: task.reason, summary });
  }
  const isMade = (id: string) => made.some((call) => call.tool === id);
  // A card that came back after typed words had its options fetched in an earlier reply.
  const next = isMade(task.tool.id)
    ? undefined
    : [...optionTools(definition, task.tool), task.tool.id].find((id) => !isMade(id));
  return next
    ? calling(next, next === task.tool.id ? values : {}, task)
    : report(request, made.at(-1)?.result, task.tool);
}

const meantSchema = z.object({ query: z.string(), words: z.array(z.string()) });
const meantIn = (call?: ModelCall) => meantSchema.safeParse(call?.providerMetadata?.basic?.meant).data;

/** A mended word may name another product, so nothing is quoted until the customer agrees. */
function askIfMeant(request: RespondRequest, search: ModelCall): ModelStep | undefined {
  const meant = meantIn(search);
  if (!meant || request.cue || taskAtCard(request)) return undefined;
  const words = phrasesFor(request.scope).basic;
  const options = [
    { value: "meant", label: words.yes },
    { value: "person", label: words.person },
  ];
  const input: Choice = { message: words.didYouMean(meant.words), options };
  return {
    text: "",
    calls: [{ id: newId("call"), tool: "offer_choice", input, providerMetadata: { basic: { meant } } }],
  };
}

function continueReply(request: RespondRequest, made: ModelCall[]): ModelStep {
  const last = made.at(-1);
  const meant = meantIn(last);
  if (meant && last?.result?.status !== "success")
    return saying(phrasesFor(request.scope).basic.noAnswer, offer(request));
  if (meant && last?.result?.status === "success" && last.result.body === "meant")
    return calling("search_knowledge", { query: meant.query });
  if (last?.result?.status !== "success") return report(request, last?.result);
  const taskId = last.tool === "offer_choice" ? last.result.body : last.providerMetadata?.basic?.task;
  const task = tasksOf(request.definition).find(({ id }) => id === taskId);
  if (task) return advance(request, task, made);
  return report(
    request,
    last.result,
    request.definition.tools.find(({ id }) => id === last.tool),
  );
}

/** The task whose card the customer has just written at, and a way to bring its cards back with more values. */
function taskAtCard({ definition, history, openCard, cue }: RespondRequest) {
  const call = stepsIn(history)
    .flatMap(({ calls }) => calls)
    .findLast(({ tool }) => tool !== "search_knowledge");
  const task = tasksOf(definition).find(({ id }) => id === call?.providerMetadata?.basic?.task);
  if (!openCard || cue || task?.type !== "tool") return undefined;
  const again = (values = {}) => calling(task.tool.id, { ...(isFields(call?.input) && call.input), ...values }, task);
  return { task, openCard, again };
}

/** Words that fill in or correct the cards of a task's tool bring those cards back. */
function fillIn(request: RespondRequest, text: string): ModelStep | undefined {
  const { definition, scope } = request;
  const atCard = taskAtCard(request);
  if (!atCard || isQuestion(text)) return undefined;
  const { task, openCard, again } = atCard;
  if (cancels({ text, openCard, scope })) {
    return saying(phrasesFor(scope).basic.declined, offer(request));
  }
  const { candidates, sure } = recognize(definition, text);
  const said = valuesForTask(definition, task, text, scope);
  // «Mejor otro horario» resembles other tasks, but at this card it is about this one.
  const corrects = mayCorrect(text) && namedSlot(slotsOfTask(definition, task, scope), text);
  const leadsAway = candidates[0]?.type === "handoff" || candidates[0]?.type === "route";
  if (!corrects && (wayBack(request, text) || (sure && (leadsAway || Object.keys(said).length === 0))))
    return undefined;
  const values = { ...said, ...answersOnCard(openCard, { text, scope }) };
  if (Object.keys(values).length === 0 && !mayCorrect(text)) return undefined;
  return again(values);
}

/** What is said to words in the middle of a procedure that no passage answers. */
function aside({ definition, scope }: RespondRequest, text: string): ModelStep {
  const words = phrasesFor(scope).basic;
  if (isObjection(text)) return saying(words.objection);
  return saying(!isQuestion(text) && recognize(definition, text).sure ? words.finishFirst : words.noAnswer);
}

/** Without the words that frame a question: «¿hacen envíos?» is nothing like «hacer un pedido». */
const subjectOf = (text: string) =>
  isQuestion(text) ? text.replace(/\p{L}+/gu, (word) => (ASKING.has(plain(word)) ? "" : word)) : text;

/** Nothing was clearly asked for and no passage answers: a choice if something comes close, else what can be done. */
function fallBack(request: RespondRequest, texts: string[]): ModelStep {
  const { definition, scope, cue } = request;
  const words = phrasesFor(scope).basic;
  if (cue?.type === "aside") return aside(request, texts.join("\n"));
  // Words that ask for nothing else do not cost the customer what they have filled in.
  const atCard = taskAtCard(request);
  if (atCard) {
    const asks = texts.some((text) => isQuestion(text) || isObjection(text));
    return { ...atCard.again(), text: asks ? aside(request, texts.join("\n")).text : "" };
  }
  // No task tells a price, so offering one would be a guess.
  if (texts.some((text) => ASKS_PRICE.test(plain(text)))) return saying(words.noAnswer, offer(request));
  const close = texts.flatMap((text) => recognizeRequest(definition, subjectOf(text), scope).candidates);
  const possible = close.filter((task) => task.type !== "needs_model");
  if (possible.length > 0 && close[0]?.type !== "needs_model") {
    const labels = new Map([
      ...possible.map((task) => [task.id, nameOf(task, scope)] as const),
      ["person", words.person],
    ]);
    const options = [...labels].map(([value, label]) => ({ value, label }));
    return calling("offer_choice", { message: words.which, options } satisfies Choice);
  }
  if (close.length > 0) return saying(words.cannot, offer(request));
  if (request.openCard && !texts.some(isQuestion)) return saying(words.dismissed, offer(request));
  if (texts.some(isQuestion)) return saying(words.noAnswer, offer(request));
  const short = texts.join("").length < 40 ? plain(texts.join(" ")) : "";
  if (wordsOf(short).some((word) => THANKS.has(word))) return saying(words.welcome);
  if (FAREWELL.test(short)) return saying(words.bye);
  return saying(onlyGreets(short) ? `${words.hello} ${offer(request)}` : offer(request));
}

/** The first step of the task that the customer clearly asks for, if it can be started now. */
function startTask(request: RespondRequest, texts: string[], least = 0): ModelStep | undefined {
  const readings = texts.map((text) => recognizeRequest(request.definition, text, request.scope));
  const [task] = readings.findLast(({ sure, topic }) => sure && topic >= least)?.candidates ?? [];
  const canStart = request.cue?.type === "aside" ? task?.type === "handoff" : task?.type !== "needs_model";
  // In a burst, the details come in messages of their own.
  return task && canStart ? advance(request, task, [], texts.join("\n")) : undefined;
}

/** Procedures that are asked for together are queued. A tool's task cannot be, so the customer is told what is left. */
function startSeveral(request: RespondRequest, texts: string[]): ModelStep | undefined {
  const { definition, scope, cue } = request;
  if (cue) return undefined;
  const text = texts.join("\n");
  const back = requestsBack(request, text);
  const own = requestsIn(definition, text, scope).filter((one) => !back.some((other) => other.text === one.text));
  const requests = [...own, ...back];
  if (requests.length < 2) return undefined;
  const { first, now, left } = lineUp(requests, ({ task }) => task);
  if (areForOneAgent(requests.map(({ task }) => task))) return advance(request, first.task, []);
  const names = left.map(({ task }) => nameOf(task, scope));
  const steps = now.map(({ task, text }) =>
    task.type === "route" ? calling(TRANSFER, { agent: task.agent, request: text }) : advance(request, task, [], text),
  );
  return {
    text: left.length > 0 ? phrasesFor(scope).basic.oneFirst(nameOf(first.task, scope), names) : "",
    calls: steps.flatMap(({ calls }) => calls),
  };
}

/** Of a letter, the lines that ask something: no passage holds its greeting and its signature. */
function queryOf(texts: string[]): string {
  const asked = (text: string) => text.split("\n").filter(isQuestion).join(" ") || text;
  return texts.map(asked).join(" ");
}

/** Words about a request that the team has, or will have once its card is sent. */
function followUp(request: RespondRequest, text: string): ModelStep | undefined {
  const status = statusFor(request, text);
  if (status) return { calls: [], ...taskAtCard(request)?.again(), text: phrasesFor(request.scope).basic[status] };
  if (request.cue || !amendsRequest(request, text)) return undefined;
  const { changesRequest: reason, customerWrote } = toTeam(request);
  return calling("hand_off", { reason, summary: customerWrote(text.slice(0, 500)) });
}

/** A handoff reason comes first. Then a passage that answers the words beats a task that only resembles them. */
function startReply(request: RespondRequest, texts: string[]): ModelStep {
  const text = texts.join("\n");
  const isAboutCard = request.openCard && (cancels({ ...request, text }) || mayCorrect(text));
  const reason = isAboutCard ? undefined : reasonIn(request.definition, text);
  if (reason) return advance(request, reason, []);
  const direct = followUp(request, text) ?? fillIn(request, text) ?? startSeveral(request, texts);
  if (direct) return direct;
  const back = request.cue ? undefined : wayBack(request, text);
  if (back) return advance(request, back, []);
  if (request.definition.documents.length === 0) return startTask(request, texts) ?? fallBack(request, texts);
  const started = startTask(request, texts, UNMISTAKABLE);
  if (started) return started;
  const wished = request.cue ? undefined : wishedFor(request.definition, text, request.scope);
  return wished ? advance(request, wished, [], text) : calling("search_knowledge", { query: queryOf(texts) });
}

/** The new messages, without those that only repeated the request for the handoff that the team has just given back. */
function textsToAnswer({ definition, history }: RespondRequest): string[] {
  const said = history.flatMap((message) => (message.role === "user" ? [message] : []));
  const taskOf = (text = "") => reasonIn(definition, text) ?? recognize(definition, text).candidates[0];
  function insists(text: string) {
    const task = taskOf(text);
    const cause = said.findLast(({ isNew }) => !isNew);
    return task?.type === "handoff" && (task.id === "person" || task.id === taskOf(cause?.text)?.id);
  }
  return said.filter(({ isNew, waited, text }) => isNew && !(waited && insists(text))).map(({ text }) => text);
}

/** The next step of a reply, decided from the agent's definition alone. */
export function nextStep(request: RespondRequest): ModelStep {
  const { scope, history, cue } = request;
  const words = phrasesFor(scope).basic;
  const reply = history.at(-1);
  const made = reply?.role === "assistant" ? reply.steps.flatMap((step) => step.calls) : [];
  const last = made.at(-1);
  if (cue?.type === "tell") return saying();
  if (cue?.type === "ended") {
    if (cue.outcome === "cancelled") return saying(words.declined, offer(request));
    if (cue.outcome === "failed") return saying(words.failed);
    const stored = request.definition.tools.find(({ id, kind }) => kind === "record" && id === last?.tool);
    return stored ? report(request, last?.result, stored) : saying(words.done(cue.name));
  }

  const texts = textsToAnswer(request);
  if (cue?.type === "next") return saying(words.cannot);
  if (!last) return texts.length > 0 ? startReply(request, texts) : saying(offer(request));
  if (last.tool !== "search_knowledge") return continueReply(request, made);
  const [passage] = last.result?.status === "success" ? passagesSchema.parse(last.result.body) : [];
  return passage
    ? saying(excerpt(passage.text, meantIn(made.at(-2))?.query ?? queryOf(texts)))
    : (startTask(request, texts) ?? askIfMeant(request, last) ?? fallBack(request, texts));
}
