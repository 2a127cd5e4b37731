import clsx from "clsx";
import { lazy, Suspense, useId, useRef } from "react";
import { useProblems, useWarnings } from "@/components/editor/use-problems";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { Callout } from "@/components/ui/callout";
import { Segmented } from "@/components/ui/choice";
import { FieldError } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import { Skeleton } from "@/components/ui/skeleton";
import { isSubProcedure } from "@/lib/definition/procedures/catalog";
import { type FreeProcedure, MAX_BODY_LENGTH } from "@/lib/definition/schema/procedure";
import { useProcedure } from "../use-procedure";
import { InsertBar } from "./insert-bar";
import type { EditorHandle } from "./markdown-editor";
import { useVocabulary } from "./use-vocabulary";

const MarkdownEditor = lazy(async () => ({ default: (await import("./markdown-editor")).MarkdownEditor }));

const MAX_PROBLEMS_SHOWN = 10;

export function BodySection({ procedure, at }: { procedure: FreeProcedure; at: string }) {
  const t = useMessages("proceduresFree");
  const { mode, modes, modeHints } = useMessages("procedures");
  const format = useFormat();
  const { update } = useProcedure(procedure);
  const { vocabulary, own } = useVocabulary(procedure);
  const problems = [...new Set(useProblems(`${at}.body`).map(({ message }) => message))];
  const warnings = useWarnings(`${at}.body`);
  const editor = useRef<EditorHandle>(null);
  const notesId = useId();
  const { length } = procedure.body;
  return (
    <Section title={t.title} description={t.caveat}>
      <div>
        <div
          className={clsx(
            "rounded-md border shadow-xs outline-accent-ink -outline-offset-1 has-[.cm-focused]:outline-2",
            problems.length > 0 ? "border-danger" : "border-line-strong",
          )}
        >
          <InsertBar
            editor={editor}
            targets={vocabulary.targets.filter(({ kind, id }) => kind !== "procedure" || id !== procedure.id)}
            variables={own}
          />
          <Suspense fallback={<Skeleton className="h-64 p-3" />}>
            <MarkdownEditor
              handle={editor}
              value={procedure.body}
              vocabulary={vocabulary}
              describedBy={notesId}
              onChange={(body) => update({ body })}
            />
          </Suspense>
        </div>
        <div id={notesId}>
          {problems.slice(0, MAX_PROBLEMS_SHOWN).map((message) => (
            <FieldError key={message} message={message} />
          ))}
          <p className="mt-1.5 text-[13px] text-muted">{t.hint}</p>
        </div>
        <p className={clsx("mt-1 text-xs tabular-nums", length > MAX_BODY_LENGTH ? "text-danger" : "text-muted")}>
          {t.length({ used: format.number(length), most: format.number(MAX_BODY_LENGTH) })}
        </p>
      </div>
      {[...new Set(warnings.map(({ message }) => message))].map((message) => (
        <Callout key={message} tone="warning">
          {message}
        </Callout>
      ))}
      {!isSubProcedure(procedure) && (
        <Segmented
          label={mode}
          hint={modeHints[procedure.mode]}
          value={procedure.mode}
          options={(["on_demand", "always"] as const).map((value) => ({ value, label: modes[value] }))}
          onChange={(value) => update({ mode: value })}
        />
      )}
    </Section>
  );
}
