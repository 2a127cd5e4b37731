import type { Definition } from "@/lib/definition/schema/definition";
import type { Scope } from "@/lib/definition/template/render";
import { CUSTOMER_ASKED } from "@/lib/engine/built-ins/hand-off";
import type { Slot } from "@/lib/engine/ports";
import { findValue } from "@/lib/engine/procedures/read-value";
import { mentionedOptions } from "@/lib/engine/procedures/reading/find-options";
import { isNegated, plain } from "@/lib/engine/procedures/reading/found";
import { isQuestion, mayCorrect } from "@/lib/engine/procedures/reading/talk";
import { otherLanguagesOf } from "@/lib/language/detect";
import { wordsOf } from "@/lib/language/text";
import { anyWord, anywhere, fillerWords, wordSet } from "@/lib/language/words";
import { clausesOf } from "./cues";
import { saysMore } from "./read-values";
import { CLEAR, recognize, tasksOf, UNMISTAKABLE } from "./recognize";
import { slotsOfTask, valuesForTask } from "./task-values";
import type { Task } from "./tasks";
import { translateAgent } from "./translate-agent";

const AND = new RegExp(String.raw`^,?\s${anyWord("and")}\s`, "i");
const [WISHES, OTHER, HOW_MUCH] = [anywhere("wishes"), anywhere("other"), anywhere("howMuch")];
const ASKING = wordSet("asking");
const MAY_I = new RegExp(String.raw`\b${anyWord("mayI")} \w+`);
const MAX_OPENING_WORDS = 8;
const STATES = new RegExp(
  String.raw`(?<!\b${anyWord("not")} )\b${anyWord("states")} (?:an? |una? )?(?=(\w+(?: \w+)?))`,
  "g",
);
const MAX_STATES = 6;
/** One word is only a part of the reason that it names, so it never scores as unmistakable. */
const NAMES_IT = 0.55;

type Request = { task: Task; text: string };

/**
 * A request's details are not among any task's phrases, and would hide it: «agendar limpieza dental». So the words are
 * tried again without emails, numbers and the options of a task's cards.
 */
export function recognizeRequest(definition: Definition, text: string, scope: Scope): ReturnType<typeof recognize> {
  const whole = recognize(definition, text);
  if (whole.sure) return whole;
  const offering = tasksOf(definition).flatMap((task) => {
    const options = slotsOfTask(definition, task, scope).flatMap((slot) => mentionedOptions(text, slot.options));
    return options.map(({ label }) => ({ task, label: plain(label) }));
  });
  const words = text.split(/\s+/).filter((word) => !/[@\d]/.test(word));
  const labels = offering.flatMap(({ label }) => label.split(" "));
  const rest = words.filter((word) => !labels.includes(plain(word))).join(" ");
  // «Quiero una limpieza dental» names no task, only what one of them offers.
  const offerers = [...new Set(offering.map(({ task }) => task))];
  if (offerers.length === 1 && WISHES.test(plain(rest)) && wordsOf(rest).every((word) => fillerWords.has(word))) {
    return { candidates: offerers, sure: true, topic: 1 };
  }
  const bare = recognize(definition, rest);
  // Of two tasks that the words may mean, only one may offer what they name.
  const fitting = bare.candidates.filter((task) => offering.some((other) => other.task === task));
  if (fitting.length === 1 && bare.topic >= CLEAR) return { ...bare, candidates: fitting, sure: true };
  return bare.sure || whole.candidates.length === 0 ? bare : whole;
}

/** Whether a clause tells something, and does not just name a subject or ask about it. */
function isStatement(clause: string): boolean {
  const words = wordsOf(clause);
  const asks = isQuestion(clause) || HOW_MUCH.test(plain(clause)) || words.some((word) => ASKING.has(word));
  return words.length > 1 && !asks;
}

/** The reason in what someone is or has, however long the sentence: "what is on the menu as my son has a nut allergy". */
function stateIn(definition: Definition, text: string, least: number) {
  for (const [, state = ""] of [...plain(text).matchAll(STATES)].slice(0, MAX_STATES)) {
    const words = state.split(" ");
    if (isNegated(words[0] ?? "") || fillerWords.has(words[0] ?? "")) continue;
    for (const part of [state, ...words]) {
      const { candidates, sure, topic } = recognize(definition, part);
      const [task] = candidates;
      if (sure && topic >= least && task?.type === "handoff" && task.reason !== CUSTOMER_ASKED) return task;
    }
  }
  return undefined;
}

/**
 * The handoff reason that a part of the message gives. The rest would hide it from a reading of the whole: «quiero una
 * mesa, soy celíaco». A question about returns is not a return, so all but a statement must be unmistakable.
 */
function reasonAsWorded(definition: Definition, text: string, least: number) {
  if (definition.handoff.reasons.length === 0) return undefined;
  for (const { clause } of clausesOf(text.replace(/(?<=[?!])\s+|\s(?=¿)|\n\s*/g, "\n"))) {
    const { candidates, sure, topic } = recognize(definition, clause);
    const [task] = candidates;
    if (!sure || task?.type !== "handoff" || task.reason === CUSTOMER_ASKED) continue;
    // «No soy alérgica» denies its reason, but «no puedo respirar» is one.
    if (isNegated(clause) && !task.phrases.some(isNegated)) continue;
    if (topic >= (isStatement(clause) ? least : UNMISTAKABLE)) return task;
  }
  return stateIn(definition, text, Math.max(least, NAMES_IT));
}

/** The same, and else a template's reason in the customer's language: "I have chest pain" to a Spanish agent. */
export function reasonIn(definition: Definition, text: string, least = CLEAR) {
  const own = reasonAsWorded(definition, text, least);
  if (own) return own;
  for (const language of otherLanguagesOf(text, definition.language)) {
    const { translated, names } = translateAgent(definition, language);
    const found = reasonAsWorded(translated, text, least);
    const name = found && names.get(found.reason);
    if (name) return { ...found, name, reason: name };
  }
  return undefined;
}

/**
 * The procedure that a wish opens with. In «quiero una cita para limpieza» the detail makes the whole a weak match, and
 * the page about cleanings would be quoted to someone who came to book. "Can I book…" is a wish too once it names a day.
 */
export function wishedFor(definition: Definition, text: string, scope: Scope): Task | undefined {
  const isWish = !isQuestion(text) && WISHES.test(plain(text));
  const [mayI = ""] = MAY_I.exec(plain(text)) ?? [];
  if (!isWish && !mayI) return undefined;
  const [task] = recognize(definition, text).candidates;
  if (task?.type !== "procedure") return undefined;
  const namesDay = (slot: Slot) => slot.expect === "date" && findValue(slot, text, scope)?.value;
  if (!isWish && !slotsOfTask(definition, task, scope).some(namesDay)) return undefined;
  // Only its verb tells "can I book" from "can I move my appointment".
  const verb = recognize(definition, mayI);
  if (!isWish && verb.sure && verb.candidates[0] === task) return task;
  const words = text.split(/\s+/, MAX_OPENING_WORDS);
  const opensWithIt = words.some((_, at) => {
    const { candidates, sure, topic } = recognize(definition, words.slice(0, at + 1).join(" "));
    return sure && topic >= UNMISTAKABLE && candidates[0] === task;
  });
  return opensWithIt ? task : undefined;
}

/** Whether a clause only names another option for the task before it: «cancela el 1001 y el 1002». */
function repeats(definition: Definition, before: Request, clause: string, scope: Scope): boolean {
  const slots = slotsOfTask(definition, before.task, scope);
  const earlier = valuesForTask(definition, before.task, before.text, scope);
  const values = valuesForTask(definition, before.task, clause, scope);
  const isAnother = slots.some(
    ({ variable, expect, multiple }) => expect === "choice" && !multiple && variable in earlier && variable in values,
  );
  return isAnother && !saysMore(clause, values, slots) && !mayCorrect(clause);
}

/** The different things that a message clearly asks for, each with its own words. */
export function requestsIn(definition: Definition, text: string, scope: Scope): Request[] {
  const clauses = clausesOf(text);
  const found: (Request & { values: string })[] = [];
  for (const { clause, after } of clauses.length > 1 ? clauses : []) {
    const before = found.at(-1);
    // «Cancela mi cita y agenda otra» leaves out the word that the clause before ends in.
    const omitted = before && OTHER.test(plain(clause)) ? wordsOf(before.text).at(-1) : undefined;
    const alone = recognizeRequest(definition, clause, scope);
    const { candidates, sure } =
      alone.sure || !omitted ? alone : recognizeRequest(definition, plain(clause).replace(OTHER, omitted), scope);
    const isRepeat = before && AND.test(text.slice(after)) && repeats(definition, before, clause, scope);
    const task = isRepeat ? before.task : sure ? candidates[0] : undefined;
    if (task)
      found.push({ task, text: clause, values: JSON.stringify(valuesForTask(definition, task, clause, scope)) });
  }
  if (found.some(({ task }) => task.type === "handoff")) return [];
  const doable = found.filter(({ task }) => task.type !== "needs_model");
  return doable.filter(
    ({ task, values }, index) =>
      !doable
        .slice(0, index)
        .some((other) => other.task === task && (other.values === values || [other.values, values].includes("{}"))),
  );
}
