import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import { writeReference } from "@/lib/definition/procedures/references";
import { wordsOf } from "@/lib/language/text";
import type { Vocabulary } from "./use-vocabulary";

type Entry = { label: string; detail?: string; apply: string; also?: string };

function offer(
  context: CompletionContext,
  opening: RegExp,
  closing: RegExp,
  entries: Entry[],
): CompletionResult | null {
  const typed = context.matchBefore(opening);
  if (!typed) return null;
  const words = wordsOf(typed.text);
  const options = entries.filter(({ label, detail = "", also = "" }) => {
    const own = wordsOf(`${label} ${detail} ${also}`);
    return words.every((word) => own.some((candidate) => candidate.startsWith(word)));
  });
  const rest = closing.exec(context.state.sliceDoc(context.pos, context.pos + 80))?.[0] ?? "";
  return { from: typed.from, to: context.pos + rest.length, options, filter: false };
}

/** `[` offers references and `{{` variables, found by any word of their name, with or without accents. */
export function completions({ targets, variables, words }: Vocabulary) {
  const references = targets
    .filter(({ isDeleted }) => !isDeleted)
    .map(({ kind, id, name }) => ({
      label: name,
      detail: words.kinds[kind],
      also: `${kind} id ${id}`,
      apply: writeReference(kind, id),
    }));
  const names = [...new Map(variables.map(({ name, label }) => [name, label]))].map(([name, detail]) => ({
    label: name,
    detail,
    apply: `{{${name}}}`,
  }));
  return autocompletion({
    icons: false,
    // The list follows the text closely enough that Enter never takes an entry by surprise.
    interactionDelay: 0,
    override: [
      (context) => offer(context, /\[[^[\]\n]{0,40}/, /^\]/, references),
      (context) => offer(context, /\{\{[^{}|\n]{0,60}/, /^[\w.]*\s*\}\}/, names),
    ],
  });
}
