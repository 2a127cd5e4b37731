import type { z } from "zod";
import type { Usage } from "@/lib/engine/ports";
import { addUsage } from "@/lib/model/finish-step";
import type { AskJson } from "@/lib/model/tasks/ask-json";

type Question<Value> = { system: string; prompt: string; schema: z.ZodType<Value>; maxTokens?: number };

/** Puts narrow questions to a model, and adds up what they cost. */
export class Asker {
  usage: Usage & { calls: number } = { inputTokens: 0, outputTokens: 0, calls: 0 };

  constructor(
    private readonly askJson: AskJson,
    private readonly signal: AbortSignal,
  ) {}

  count(usage: Usage): void {
    this.usage = { ...addUsage(this.usage, usage), calls: this.usage.calls + 1 };
  }

  /** Undefined if the answer was unreadable. Each prompt shows its shape by example, which is shorter than a schema. */
  async ask<Value>(question: Question<Value>): Promise<Value | undefined> {
    const { signal } = this;
    const { value, usage } = await this.askJson({
      maxTokens: 120,
      ...question,
      showSchema: false,
      temperature: 0,
      signal,
    });
    this.count(usage);
    return value;
  }
}

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
export const MAX_LETTERED = ALPHABET.length;

/**
 * Options under letters. A model that is forced to spell one of several names often starts another word, and is then
 * held to whichever name begins the same way. A letter is one token, so that cannot happen.
 */
export function lettered<Item>(items: Item[], describe: (item: Item) => string) {
  const letters = ALPHABET.slice(0, items.length);
  return {
    letters,
    text: items.map((item, index) => `${letters[index]}. ${describe(item)}`).join("\n"),
    itemAt: (letter: string | undefined): Item | undefined => items[letters.indexOf(letter ?? "")],
  };
}
