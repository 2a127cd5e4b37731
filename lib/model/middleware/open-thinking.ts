import { setTimeout as sleep } from "node:timers/promises";
import type { LanguageModelV3StreamPart as Part } from "@ai-sdk/provider";
import { LRUCache } from "lru-cache";
import { anyWord } from "@/lib/language/words";
import type { Endpoint } from "@/lib/model/provider-config";
import { endingOf } from "@/lib/model/providers/ending";
import { singleton } from "@/lib/platform/singleton";
import { THINK_TAG } from "./think-filter";

/** Whether a model's replies start inside a `<think>` that its template opened. No API tells, so it is learned. */
type Habit = "plain" | "unknown" | "opens";

/** By workspace, so that what a customer gets one model to write changes nothing for other businesses. */
const habits = () => singleton("thinking habits", () => new LRUCache<string, Habit>({ max: 10_000 }));

const THINKER_NAME = /(?<![a-z\d])(r1|z1|qwq)(?![a-z\d])|(?<!no[-_]?|non[-_]?)(think|reason)/i;

/** Reasoning talks about the customer and the task. A reply that does so too is only streamed later. */
const MUSING = new RegExp(
  [
    String.raw`^\W*(hmm+\b|(okay|alright)(\W*$|, so\b))`,
    String.raw`^\W*((ok(ay)?|alright|so|well|first|got it|vale|bueno|a ver|primero)\W+)*` +
      "(let['’]s|let me (think|analy|start|figure)|(we|i) (need to|should|must|are (given|asked))|" +
      String.raw`(debo|necesito|tengo que) \w+[aei]r\b)`,
    String.raw`\b(the (user|customer)|user (is|says|asks|wants)|(el|la|o) (usu[aá]ri[oa]|client[ea]))\b|用户`,
    String.raw`\b((thinking|thought) process|analy[sz]e the)\b`,
  ].join("|"),
  "i",
);
const GREETING = new RegExp(String.raw`^\W*${anyWord("greeting")}[\s,.!]`, "i");
const EVERY_TAG = new RegExp(THINK_TAG, "gi");
const OPENING_LENGTH = 200;

/**
 * Some templates put `<think>` in the prompt, and until the closing tag comes, reasoning looks like a reply. This holds a
 * reply's start while that may be so, and supplies the opening tag if it was. The first reply of an unknown model is held
 * for `doubtMs` at most, unless it starts the way reasoning does.
 */
export async function* withThinkOpened(
  stream: AsyncIterable<Part>,
  { workspaceId, baseUrl, model }: Endpoint,
  doubtMs: number,
): AsyncGenerator<Part> {
  const key = JSON.stringify([workspaceId, baseUrl, model]);
  const habit = habits().get(key) ?? (THINKER_NAME.test(model) ? "opens" : "unknown");
  let held: Part[] | undefined = habit === "plain" ? undefined : [];
  let opening = "";
  let tail = "";
  /** What tells reasoning from the reply: a closing tag alone, or else an opening tag or the server itself. */
  let mark: "closing" | "proper" | undefined;
  let timer: Promise<"lapsed"> | undefined;
  let hasLapsed = false;
  const isSuspect = () => habit === "opens" || MUSING.test(opening);

  function watch(part: Part) {
    if (part.type === "reasoning-delta" && part.delta.trim()) mark ??= "proper";
    if (part.type === "text-delta" && !mark) {
      opening = (opening + part.delta).trimStart().slice(0, OPENING_LENGTH);
      tail = tail.slice(-"</thinking>".length) + part.delta;
      // Reasoning can mention the opening tag, if the customer did.
      const isMention = held && isSuspect() && THINK_TAG.exec(opening)?.index !== 0;
      const tag = [...tail.matchAll(EVERY_TAG)].find(([, slash]) => slash || !isMention);
      if (tag) mark = tag[1] ? "closing" : "proper";
      if (held && opening) timer ??= sleep(doubtMs, "lapsed" as const, { ref: false });
    }
    if (part.type !== "finish" || (!mark && (!opening || endingOf(part.finishReason) !== "done"))) return;
    // One odd reply moves it one step, so a stray tag does not end streaming and a missing one does not start a leak.
    if (mark === "closing") habits().set(key, habit === "plain" ? "unknown" : "opens");
    else habits().set(key, habit === "opens" && !mark ? "unknown" : "plain");
  }

  const reader = stream[Symbol.asyncIterator]();
  for (let reading = reader.next(); ; ) {
    const next = await (held && timer && !hasLapsed ? Promise.race([reading, timer]) : reading);
    if (next === "lapsed") hasLapsed = true;
    else if (next.done) return;
    const part = next === "lapsed" ? undefined : next.value;
    if (part) watch(part);
    if (part && (!held || part.type === "error")) yield part;
    else if (held) {
      if (part) held.push(part);
      const ending = part?.type === "finish" && endingOf(part.finishReason);
      if (mark || ending || (!isSuspect() && (hasLapsed || GREETING.test(opening)))) {
        const wasCutThinking = !mark && ending && ending !== "done" && (isSuspect() || ending === "broken");
        const first = held.find((one) => one.type === "text-delta");
        if (first && (mark === "closing" || wasCutThinking)) yield { ...first, delta: "<think>" };
        yield* held;
        held = undefined;
      }
    }
    if (part) reading = reader.next();
  }
}
