import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate, WidgetType } from "@codemirror/view";
import { tones } from "@/components/ui/badge";
import { type Reference, referencesIn } from "@/lib/definition/procedures/references";
import { expressionProblems } from "@/lib/definition/validation/templates";
import type { Vocabulary } from "./use-vocabulary";

const broken = `${tones.danger} underline decoration-wavy`;

class Chip extends WidgetType {
  constructor(
    readonly text: string,
    readonly look: string,
  ) {
    super();
  }
  override eq(other: Chip) {
    return other.text === this.text && other.look === this.look;
  }
  override ignoreEvent() {
    return false;
  }
  toDOM() {
    const className = `rounded box-decoration-clone px-1.5 py-0.5 font-medium text-[13px] ${this.look}`;
    return Object.assign(document.createElement("span"), { textContent: this.text, className });
  }
}

function chipFor({ kind, id }: Reference, { targets, words }: Vocabulary): Chip {
  const target = targets.find((candidate) => candidate.kind === kind && candidate.id === id);
  const text = `${words.kinds[kind]}: ${target?.name ?? id}`;
  if (!target) return new Chip(`${text} (${words.missing})`, broken);
  return target.isDeleted ? new Chip(`${text} (${words.deleted})`, tones.warning) : new Chip(text, tones.accent);
}

/** Shows references by name and tints variables. Only what is on screen is read, however long the body is. */
export function chips(vocabulary: Vocabulary) {
  const verdicts = new Map<string, boolean>();
  function isReadable(expression: string): boolean {
    const verdict = verdicts.get(expression) ?? [...expressionProblems(expression, "", vocabulary.names)].length === 0;
    verdicts.set(expression, verdict);
    return verdict;
  }

  function find({ state, visibleRanges }: EditorView) {
    const parts = visibleRanges.map(({ from, to }) => ({ start: from, text: state.sliceDoc(from, to) }));
    const references = parts.flatMap(({ start, text }) =>
      referencesIn(text).map((found) =>
        Decoration.replace({ widget: chipFor(found, vocabulary) }).range(start + found.from, start + found.to),
      ),
    );
    // Variables stay text, so that a field or a filter can be typed into one.
    const variables = parts.flatMap(({ start, text }) =>
      [...text.matchAll(/\{\{([^{}]*)\}\}/g)].map(({ 0: whole, 1: inner = "", index }) =>
        Decoration.mark({
          class: `rounded py-0.5 font-mono text-[13px] ${isReadable(inner.trim()) ? tones.accent : broken}`,
        }).range(start + index, start + index + whole.length),
      ),
    );
    return { references: Decoration.set(references), all: Decoration.set([...references, ...variables], true) };
  }

  return ViewPlugin.fromClass(
    class {
      found: { references: DecorationSet; all: DecorationSet };
      constructor(view: EditorView) {
        this.found = find(view);
      }
      update({ view, docChanged, viewportChanged }: ViewUpdate) {
        if (docChanged || viewportChanged) this.found = find(view);
      }
    },
    {
      decorations: ({ found }) => found.all,
      provide: (plugin) =>
        EditorView.atomicRanges.of((view) => view.plugin(plugin)?.found.references ?? Decoration.none),
    },
  );
}
