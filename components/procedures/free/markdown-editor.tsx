import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { markdown } from "@codemirror/lang-markdown";
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { type Ref, useEffect, useEffectEvent, useImperativeHandle, useRef } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { chips } from "./chips";
import { completions } from "./completions";
import { theme } from "./theme";
import type { Vocabulary } from "./use-vocabulary";

export type EditorHandle = { insert(text: string): void; focus(): void };

type Props = {
  value: string;
  onChange: (value: string) => void;
  vocabulary: Vocabulary;
  describedBy: string;
  handle: Ref<EditorHandle>;
};

const settings = new Compartment();

export function MarkdownEditor({ value, onChange, vocabulary, describedBy, handle }: Props) {
  const t = useMessages("proceduresFree");
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const report = useEffectEvent(onChange);
  const firstValue = useEffectEvent(() => value);
  const currentSettings = useEffectEvent(() => [
    chips(vocabulary),
    completions(vocabulary),
    placeholder(t.example),
    EditorState.phrases.of({ Completions: t.suggestions }),
    EditorView.contentAttributes.of({
      "aria-label": t.title,
      "aria-describedby": describedBy,
      spellcheck: "true",
      tabindex: "0",
    }),
  ]);

  useEffect(() => {
    const created = new EditorView({
      parent: host.current ?? undefined,
      doc: firstValue(),
      extensions: [
        history(),
        markdown({ completeHTMLTags: false }),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        theme,
        settings.of([]),
        EditorView.updateListener.of(({ transactions, state }) => {
          if (transactions.some((change) => change.docChanged && !change.annotation(Transaction.remote)))
            report(state.doc.toString());
        }),
      ],
    });
    view.current = created;
    return () => created.destroy();
  }, []);

  // Compared by content, because it is built anew at every key.
  const content = JSON.stringify(vocabulary);
  useEffect(() => {
    if (content) view.current?.dispatch({ effects: settings.reconfigure(currentSettings()) });
  }, [content]);

  // Takes in changes made outside the editor: a colleague's edit, a restored version or a discarded edit.
  useEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || doc.toString() === value) return;
    const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
    view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: value }, annotations });
  }, [value]);

  useImperativeHandle(handle, () => ({
    insert: (text) => view.current?.dispatch(view.current.state.replaceSelection(text), { scrollIntoView: true }),
    focus: () => view.current?.focus(),
  }));

  return <div ref={host} className="text-base sm:text-sm" />;
}
