import { useMutation } from "@tanstack/react-query";
import { use, useRef, useState } from "react";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { typedName } from "@/components/tools/identifier";
import { asCode } from "@/components/tools/key-field";
import { Button } from "@/components/ui/button";
import { Field, type FieldProps } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { type FoundVariable, findVariable, whyNotNamed } from "@/lib/definition/edits/rename/rename-variable";
import { useDraft } from "../use-draft";
import { useProblem } from "../use-problems";
import { StepScope } from "./step-scope";

type Props = Omit<FieldProps, "children"> & {
  path: string;
  value: string;
  example?: string;
  autoFocus?: boolean;
  /** Changes the name in this place alone. */
  onChange: (name: string) => void;
};

/**
 * The name of a variable, where it is declared or given a value. One that nothing reads saves as it is typed. Any other
 * changes once the admin is done, along with what reads it, so a half-typed name never captures another's references.
 */
export function NameField({ path, value, example, autoFocus, onChange, ...field }: Props) {
  const t = useMessages("editorTemplate").rename;
  const language = useLanguage();
  const { draft, rename } = useDraft();
  const procedure = use(StepScope)?.procedure;
  const problem = useProblem(path);
  const [editing, setEditing] = useState<{ from: string; to: string; variable: FoundVariable }>();
  // Nothing read the name when typing began. That holds until the field is left, whatever names it passes through.
  const isFree = useRef(false);
  const renaming = useMutation({
    mutationFn: (to: string) => rename({ kind: "variable", from: value, to, procedure }),
    onSuccess: () => setEditing(undefined),
  });
  // The name can change under the field: a row above is removed, or a colleague renames it.
  if (editing && editing.from !== value) setEditing(undefined);

  const pending = editing?.to === value ? undefined : editing;
  const refusal = pending && whyNotNamed(pending.variable, pending.to)?.[language];
  // A copy of a step, say, may be meant to have a variable of its own.
  const isShared = pending !== undefined && pending.variable.writes.length > 1;

  function type(to: string) {
    renaming.reset();
    if (isFree.current) return onChange(to);
    const variable = pending?.variable ?? findVariable(draft, value, procedure);
    isFree.current = variable.reads.length === 0;
    if (isFree.current) onChange(to);
    else setEditing({ from: value, to, variable });
  }

  function finish() {
    isFree.current = false;
    if (pending && !refusal && !isShared && !renaming.isPending) renaming.mutate(pending.to);
  }

  return (
    <div className="min-w-0">
      <Field
        {...field}
        error={refusal ?? renaming.error?.message ?? problem}
        hint={pending && !refusal ? (isShared ? t.shared : t.follows)({ name: value }) : field.hint}
      >
        <Input
          {...asCode}
          maxLength={64}
          autoFocus={autoFocus}
          placeholder={example}
          readOnly={renaming.isPending}
          value={editing?.to ?? value}
          onChange={(event) => type(typedName(event.target.value))}
          onBlur={finish}
          onKeyDown={(event) => event.key === "Enter" && finish()}
        />
      </Field>
      {pending && (refusal || isShared) && (
        <div className="mt-2 flex flex-wrap gap-2">
          {!refusal && (
            <Button size="sm" loading={renaming.isPending} onClick={() => renaming.mutate(pending.to)}>
              {t.everywhere}
            </Button>
          )}
          {(procedure || isShared) && (
            <Button size="sm" onClick={() => onChange(pending.to)}>
              {t.onlyHere}
            </Button>
          )}
          <Button size="sm" variant="ghost" onClick={() => setEditing(undefined)}>
            {t.keep({ name: value })}
          </Button>
        </div>
      )}
    </div>
  );
}
