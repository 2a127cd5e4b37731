import { cardsOf, stepsOf, withCallees } from "@/lib/definition/procedures/links";
import { rootsOf, templatesIn } from "@/lib/definition/procedures/variables";
import type { Step } from "@/lib/definition/schema/procedure";
import { writes } from "@/lib/definition/schema/tool";
import { expressionsIn } from "@/lib/definition/template/render";
import type { Slot, UnderstandRequest } from "@/lib/engine/ports";
import { isNegated, plain } from "@/lib/engine/procedures/reading/found";
import { isObjection, isQuestion, mayCorrect, onlyAgrees } from "@/lib/engine/procedures/reading/talk";
import { wordsOf } from "@/lib/language/text";
import { anyWord, anywhere, fillerWords, wordSet } from "@/lib/language/words";
import { isSmallTalk } from "./cues";
import { namedSlot, wantsAddress, wantsName, wantsStory } from "./read-values";

// Any words would pass for free text, and no list holds all that people say instead of answering. So a name or an
// address must look like one, and other text goes to the business only once the customer has seen it as their answer.

const [HEDGES, MAY_CANCEL] = [anywhere("hedges"), anywhere("mayCancel")];
const [HOW_MUCH, WISHES] = [anywhere("howMuch"), anywhere("wishes")];
const JOINS_NAMES = new RegExp(`^(?:${anyWord("and")}|d[aeo]s?|van|von)$`);
const ARTICLES = wordSet("articles");

/** Whether free text may be talk about the conversation and not an answer in it. */
export function isDoubtful(text: string): boolean {
  const words = plain(text);
  const isTalk = words.split(" ").every(isSmallTalk) || isSmallTalk(words) || onlyAgrees(text);
  const cues = [HEDGES, MAY_CANCEL, HOW_MUCH];
  return isTalk || isQuestion(text) || isObjection(text) || mayCorrect(text) || cues.some((cue) => cue.test(words));
}

/** Capitalised words, with only the likes of «de los» between them. */
function looksLikeName(text: string): boolean {
  const words = text.split(/[\s,]+/).filter(Boolean);
  const joins = (word: string) => ARTICLES.has(word) || JOINS_NAMES.test(word);
  const isName = (word: string) =>
    /^\p{Lu}[\p{L}.'’-]*$/u.test(word) && !wordsOf(word).every((part) => fillerWords.has(part));
  return words.some(isName) && words.every((word) => isName(word) || joins(word.toLowerCase()));
}

/** Whether the text has the shape that its question asks for. Undefined for a question that implies none. */
export function hasShape(slot: Slot, text: string): boolean | undefined {
  if (wantsStory(slot)) return undefined;
  if (wantsAddress(slot)) {
    const [first = ""] = plain(text).split(" ");
    return /[\d@]/.test(text) && (!fillerWords.has(first) || ARTICLES.has(first));
  }
  // A phone number may follow the name.
  return wantsName(slot) ? looksLikeName(text.replace(/,[\d\s+()-]+$/, "")) : undefined;
}

/** Whether the procedure writes something with no confirm that shows this answer. */
function goesUnseen({ definition, procedure }: UnderstandRequest, { variable }: Slot): boolean {
  const running = definition.procedures.find(({ id }) => id === procedure.id);
  const steps = (running ? withCallees(definition, running) : []).flatMap(stepsOf);
  const reads = (part: unknown) => templatesIn(part).flatMap(expressionsIn).flatMap(rootsOf).includes(variable);
  const isWrite = (step: Step) =>
    step.type === "tool" && definition.tools.some((tool) => tool.id === step.tool && writes(tool));
  // A tool's confirm lists its arguments, unless the admin has worded its lines.
  const shows = (step: Step) =>
    cardsOf(definition, step).some(
      (card) =>
        card.type === "confirm" &&
        (reads(card) || (step.type === "tool" && !card.details?.length && reads(step.input))),
    );
  return steps.some(isWrite) && !steps.some(shows);
}

/** Whether to ask the customer before `answer`, which is their message or a part of it, is stored. */
export function needsChecking(request: UnderstandRequest, open: Slot, answer: string): boolean {
  if (isDoubtful(answer) || !(hasShape(open, answer) ?? !goesUnseen(request, open))) return true;
  if (wantsStory(open)) return false;
  // Only a story is a sentence, so elsewhere a wish, a negation or an earlier question's subject is a sign too.
  const isAboutEarlier = request.answered.some((slot) => slot === namedSlot([open, ...request.answered], answer));
  return isNegated(answer) || WISHES.test(plain(answer)) || isAboutEarlier;
}
