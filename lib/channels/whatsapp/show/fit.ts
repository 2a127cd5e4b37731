import { MAX, type Payload, type Prompt } from "@/lib/channels/whatsapp/payload";
import { type Thread, wordsFor } from "@/lib/channels/whatsapp/state";

const graphemes = new Intl.Segmenter();

/** As much as fits, without parting an emoji or a letter from its accent. */
function head(text: string, max: number): string {
  if (text.length <= max) return text;
  const end = graphemes.segment(text.slice(0, max + 2)).containing(max)?.index;
  return text.slice(0, end || max).toWellFormed();
}

/** Only for a label whose whole text is shown elsewhere. */
export const shorten = (text: string, max: number) => (text.length <= max ? text : `${head(text, max - 1).trimEnd()}…`);

export const paragraphs = (...texts: (string | false | undefined)[]) => texts.filter(Boolean).join("\n\n");

/** Splits at the last paragraph, line, sentence or word that leaves a message at least half full. */
function split(text: string): string[] {
  const pieces: string[] = [];
  let rest = text.trim();
  while (rest.length > MAX.text) {
    const most = head(rest, MAX.text);
    const ends = ["\n\n", "\n", ". ", " "].map((gap) => most.lastIndexOf(gap) + gap.length);
    const end = ends.find((at) => at > MAX.text / 2) ?? most.length;
    pieces.push(most.slice(0, end).trimEnd());
    rest = rest.slice(end).trimStart();
  }
  return rest ? [...pieces, rest] : pieces;
}

/** The fewest messages that hold a text and the prompt after it. Nothing is cut: what does not fit goes ahead. */
export function fit(thread: Thread, text: string, prompt?: Prompt): Payload[] {
  const asTexts = (whole: string) => split(whole).map((piece): Payload => ({ type: "text", text: piece }));
  if (!prompt) return asTexts(text);
  const { answerAbove, answerHere } = wordsFor(thread);
  const whole = paragraphs(text, prompt.text).trim();
  if (whole.length <= MAX.body) return [{ ...prompt, text: whole || answerHere }];
  if (prompt.text.trim() && prompt.text.length <= MAX.body) return [...asTexts(text), prompt];
  return [...asTexts(whole), { ...prompt, text: answerAbove }];
}
