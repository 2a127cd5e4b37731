import { cardLink } from "@/lib/channels/card-link/token";
import type { Input } from "@/lib/channels/kind";
import type { Prompt } from "@/lib/channels/whatsapp/payload";
import { paragraphs } from "@/lib/channels/whatsapp/show/fit";
import { choice, listOf } from "@/lib/channels/whatsapp/show/list";
import { bold, plain } from "@/lib/channels/whatsapp/show/markup";
import { remember, type Thread, wordsFor } from "@/lib/channels/whatsapp/state";
import { sealOf, type Tap } from "@/lib/channels/whatsapp/taps";
import { checkAnswer } from "@/lib/engine/gate/check-answer";
import { textsIn } from "@/lib/language/texts";
import { shownFields } from "@/lib/protocol/form";
import type { ActionPart, Field } from "@/lib/protocol/parts";
import {
  forOtherFields,
  isFreeText,
  isOffScript,
  readAnswer,
  statedIn,
  type Values,
  whyTooLow,
  writeAnswer,
} from "./field-answers";
import { accept, acceptButton, rejectButton, type Step } from "./step";

/** Each question is a billed message, and past this many a page is quicker. */
const MAX_ASKED_FIELDS = 6;

type Form = { card: ActionPart; thread: Thread; values: Values; last?: string };

/** What is sensitive must not stay in a chat, or pass through Meta. */
const goesByLink = ({ fields = [] }: ActionPart) =>
  fields.length > MAX_ASKED_FIELDS || fields.some(({ sensitive }) => sensitive);

const shapeOf = ({ fields }: ActionPart) => sealOf(fields?.map(({ min: _today, ...field }) => field));

/** A form that is raised again after a question on the side keeps the answers that it had. */
function open(card: ActionPart, thread: Thread): Form {
  const kept = thread.state?.form;
  if (kept?.cardId === card.id) return { card, thread, values: kept.values, last: kept.last };
  const earlier = kept?.shape === shapeOf(card) ? kept : undefined;
  // The card knows nothing of what was corrected here, so only what is new on it counts.
  const news = Object.entries(card.value ?? {}).filter(([name, value]) => earlier?.offered?.[name] !== value);
  const given = { ...earlier?.values, ...Object.fromEntries(news) };
  const skipped = Object.fromEntries(Object.entries(earlier?.values ?? {}).filter(([, value]) => value === ""));
  return save({ card, thread, values: { ...skipped, ...(checkAnswer(card, given).value as Values) } });
}

function save(form: Form, missed?: boolean): Form {
  const { card, thread, values, last } = form;
  const offered = card.value as Values | undefined;
  remember(thread, { form: { cardId: card.id, shape: shapeOf(card), values, offered, missed, last } });
  return form;
}

const asked = ({ card, values }: Form) => shownFields(card.fields ?? [], values);
const nextField = (form: Form) => asked(form).find(({ name }) => !Object.hasOwn(form.values, name));
const placeOf = ({ card }: Form, { name }: Field) => card.fields?.findIndex((field) => field.name === name);
const answersOf = (form: Form) => Object.fromEntries(asked(form).map(({ name }) => [name, form.values[name] ?? ""]));
const written = ({ values, thread }: Form, field: Field) => writeAnswer(field, values[field.name] ?? "", thread);

function showField(form: Form, field: Field, at?: number): Prompt {
  const { card, thread } = form;
  const words = wordsFor(thread);
  const tap = { owner: card.id, field: placeOf(form, field) };
  const page = card.pages?.[field.page ?? -1]?.title;
  const text = [page && plain(page), bold(field.label), words.hints[field.type]].filter(Boolean).join("\n");
  const skip = field.required ? [] : [choice({ ...tap, verb: "skip" }, words.skip)];
  const cancel = rejectButton(card, thread);
  const own = field.type === "contact" && thread.phone ? [choice({ ...tap, verb: "pick" }, words.thisNumber)] : [];
  if (field.type !== "select") return { type: "buttons", text, choices: [cancel, ...skip, ...own] };
  const options = field.options ?? [];
  return listOf(thread, { text, options, tap: { ...tap, verb: "pick" }, at, first: skip, last: [cancel] });
}

/** Typed text never accepts a card, so the last answer leads to a summary with buttons. */
function showSummary(form: Form): Prompt {
  const { card, thread } = form;
  const labels = textsIn(thread.language).widget.form;
  const lines = asked(form).map((field) => `${bold(`${field.label}:`)} ${plain(written(form, field))}`);
  return {
    type: "buttons",
    text: paragraphs(labels.summary, lines.join("\n")),
    choices: [
      rejectButton(card, thread),
      choice({ owner: card.id, verb: "page" }, labels.change),
      acceptButton(card, thread, sealOf(answersOf(form))),
    ],
  };
}

function showNext(form: Form, lead?: string): Prompt {
  const field = nextField(form);
  const prompt = field ? showField(form, field) : showSummary(form);
  return { ...prompt, text: paragraphs(lead, prompt.text) };
}

export function showForm(card: ActionPart, thread: Thread): Prompt {
  if (!goesByLink(card)) return showNext(open(card, thread), plain(card.message));
  const link = `${wordsFor(thread).formLink}\n${cardLink(thread.conversationId, card.id)}`;
  return { type: "buttons", text: paragraphs(plain(card.message), link), choices: [rejectButton(card, thread)] };
}

/** The transcript gets each answer, so that the team has them even if the form is never sent. */
function answer(form: Form, field: Field, value: string | number, files?: Message["files"]): Step {
  const filled = save({ ...form, values: { ...form.values, [field.name]: value }, last: field.name });
  const text = value === "" ? undefined : `${field.label}: ${files?.[0]?.name ?? written(filled, field)}`;
  return { input: { type: "aside", text, uploads: files }, show: showNext(filled) };
}

function showChanges(form: Form): Prompt {
  const { card, thread } = form;
  const options = asked(form).map((field) => ({ label: field.label, description: written(form, field) }));
  return listOf(thread, { text: wordsFor(thread).changeWhich, options, tap: { owner: card.id, verb: "change" } });
}

export function tapForm(card: ActionPart, tap: Tap, thread: Thread): Step {
  if (goesByLink(card)) return { show: showForm(card, thread) };
  const form = open(card, thread);
  const place = Number(tap.value);
  const field = asked(form).find((one) => placeOf(form, one) === tap.field);
  const picked = field?.type === "contact" ? thread.phone : field?.options?.[place]?.value;
  const changed = asked(form)[place];
  if (tap.verb === "yes" && !nextField(form) && tap.value === sealOf(answersOf(form)))
    return accept(card, answersOf(form));
  if (tap.verb === "page") return { show: field ? showField(form, field, place) : showChanges(form) };
  if (tap.verb === "pick" && field && picked !== undefined) return answer(form, field, picked);
  if (tap.verb === "skip" && field && !field.required) return answer(form, field, "");
  if (tap.verb !== "change" || !changed) return { show: showNext(form) };
  const { [changed.name]: _, ...values } = form.values;
  return { show: showNext(save({ ...form, values })) };
}

type Message = Extract<Input, { type: "message" }>;

/** Several answers in one message, or a correction. They are read back, since no question stands above them. */
function answerSeveral(form: Form, given: Values): Step {
  const filled = save({ ...form, values: { ...form.values, ...given }, last: undefined });
  const lines = asked(filled).flatMap((field) =>
    Object.hasOwn(given, field.name) ? `${field.label}: ${written(filled, field)}` : [],
  );
  const noted = [wordsFor(form.thread).noted, ...lines.map(plain)].join("\n");
  return { input: { type: "aside", text: lines.join("\n") }, show: showNext(filled, noted) };
}

/** «Ana» and then «Pérez» are one answer. The second was typed before the next field was asked, so it is not that one's. */
function goOn(form: Form, last: Field, text: string): Step {
  const longer = isFreeText(last) && readAnswer(last, `${form.values[last.name] ?? ""} ${text}`, form.thread);
  if (!longer) return { input: { type: "aside", text } };
  const { input, show } = answer(form, last, longer);
  // The next field has been asked already, but a summary is now out of date.
  return nextField(form) ? { input } : { input, show };
}

/** Nothing if the message is for the agent: no field is being asked, or it is about something else. */
export function typeInForm(card: ActionPart, message: Message, thread: Thread): Step | undefined {
  const kept = thread.state?.form;
  const form = kept?.cardId === card.id && !message.early ? open(card, thread) : undefined;
  const field = form && nextField(form);
  const last = form && message.ahead ? asked(form).find(({ name }) => name === form.last) : undefined;
  const { text, files = [] } = message;
  const [file] = files;
  if (file) return form && field?.type === "file" ? answer(form, field, file.id, files) : undefined;
  if (!form || !text.trim() || isOffScript(field ?? last, text, thread)) return undefined;
  const value = field && readAnswer(field, text, thread);
  // Only a value of the field's own kind, such as a phone, shows that the customer guessed what would be asked.
  const own = field && isFreeText(field) ? statedIn([field], text, thread)[field.name] : value;
  const others = forOtherFields(asked(form), field, form.values, text, thread);
  if (Object.keys(others).length > 0)
    return answerSeveral(form, { ...others, ...(field && own !== undefined && { [field.name]: own }) });
  if (last && own === undefined) return goOn(form, last, text);
  if (!field) return undefined;
  if (value !== undefined) return answer(form, field, value);
  const tooLow = whyTooLow(field, text, thread);
  // A slip gets a second try. A sentence, or a second miss, is more likely about something else.
  if (!tooLow && (kept?.missed || text.trim().split(/\s+/).length > 3)) return void save(form);
  const why = tooLow ?? wordsFor(thread).notUnderstood;
  return { input: { type: "aside", text }, show: showNext(save(form, !tooLow), why) };
}
