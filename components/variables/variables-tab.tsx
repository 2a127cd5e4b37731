"use client";

import { Braces, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { NameField } from "@/components/editor/template/name-field";
import { useDraft, useDraftStore } from "@/components/editor/use-draft";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { Button, IconButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Field, FieldError } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import { Textarea } from "@/components/ui/textarea";
import { toast } from "@/components/ui/toast";
import type { Definition } from "@/lib/definition/schema/definition";
import { BuiltInVariables } from "./built-in-variables";

type Variable = Definition["variables"][number];

export function VariablesTab() {
  const t = useMessages("variables");
  const { draft, patch } = useDraft();
  const { variables } = draft;
  const [added, setAdded] = useState<number>();
  const addButton = (
    <Button
      icon={Plus}
      onClick={() => {
        setAdded(variables.length);
        patch({ variables: [...variables, { name: "" }] });
      }}
    >
      {t.add}
    </Button>
  );
  return (
    <>
      <Section title={t.title} description={t.description} action={variables.length > 0 && addButton}>
        {variables.length === 0 ? (
          <EmptyState icon={Braces} title={t.emptyTitle} description={t.empty} action={addButton} />
        ) : (
          <div className="panel divide-y">
            {variables.map((variable, index) => (
              <Row key={index} variable={variable} index={index} isNew={index === added} />
            ))}
          </div>
        )}
        <FieldError message={useProblem("variables", { exact: true })} />
      </Section>
      <BuiltInVariables />
    </>
  );
}

function Row({ variable, index, isNew }: { variable: Variable; index: number; isNew: boolean }) {
  const t = useMessages("variables");
  const { store } = useDraftStore();
  const { patch } = useDraft();
  // Read when called: an undo comes later, and must not take back what was edited meanwhile.
  const splice = (count: number, ...items: Variable[]) =>
    patch({ variables: store.getState().draft.variables.toSpliced(index, count, ...items) });

  function remove() {
    splice(1);
    toast(t.removed, { undo: () => splice(0, variable) });
  }

  return (
    <fieldset aria-label={t.row({ place: index + 1 })} className="flex min-w-0 gap-2 p-3">
      <div className="grid min-w-0 flex-1 @lg:grid-cols-[2fr_3fr] gap-3">
        <NameField
          label={t.name}
          example={t.nameExample}
          autoFocus={isNew}
          path={`variables.${index}.name`}
          value={variable.name}
          onChange={(name) => splice(1, { ...variable, name })}
        />
        <Field label={t.value} optional error={useProblem(`variables.${index}.default`)}>
          <Textarea
            rows={1}
            value={variable.default ?? ""}
            onChange={(event) => splice(1, { ...variable, default: event.target.value || undefined })}
          />
        </Field>
      </div>
      <IconButton
        icon={Trash2}
        label={t.remove({ name: variable.name || t.row({ place: index + 1 }) })}
        className="mt-6"
        onClick={remove}
      />
    </fieldset>
  );
}
