"use client";

import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { type ComponentProps, createContext, type ReactNode, use, useSyncExternalStore } from "react";
import { ApiError } from "@/components/api/api-error";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Field, type FieldProps } from "@/components/ui/field";
import { Input } from "@/components/ui/input";

// Fields are uncontrolled, so what a password manager or a quick typist enters before the page is live is kept.

export type Values = Record<string, string>;
type Submission<Result = unknown> = UseMutationResult<Result, Error, Values>;

export const useSubmission = <Result,>(send: (values: Values) => Promise<Result>): Submission<Result> =>
  useMutation({ mutationFn: send, gcTime: 0 });

export const valuesOf = (form: HTMLFormElement | null): Values =>
  Object.fromEntries([...new FormData(form ?? undefined)].map(([name, value]) => [name, String(value)]));

/** The first issue at a field or inside it, such as `origins.2`. */
const issueOf = (error: Error | null, name: string) =>
  error instanceof ApiError ? error.issues.find(({ path }) => `${path}.`.startsWith(`${name}.`))?.message : undefined;

const Failure = createContext<Error | null>(null);

export const useFieldError = (name: string) => issueOf(use(Failure), name);

/** Shows a refusal beside its field, or below them all if it is about none. */
export function Fields({ submission, children }: { submission: Submission; children: ReactNode }) {
  const { error, variables = {} } = submission;
  const isPlaced = Object.keys(variables).some((name) => issueOf(error, name));
  return (
    <Failure value={error}>
      {children}
      {error && !isPlaced && <Callout tone="danger">{error.message}</Callout>}
    </Failure>
  );
}

type TextFieldProps = ComponentProps<"input"> & Pick<FieldProps, "label" | "hint" | "optional"> & { name: string };

export function TextField({ label, hint, optional, ...input }: TextFieldProps) {
  return (
    <Field label={label} hint={hint} optional={optional} error={useFieldError(input.name)}>
      <Input aria-required={!optional} spellCheck={false} {...input} />
    </Field>
  );
}

const never = () => () => {};

type FormProps = { submission: Submission; submitLabel: string; wide?: boolean; children?: ReactNode };

export function Form({ submission, submitLabel, wide, children }: FormProps) {
  // False until the page has hydrated. Before that, submitting would be a plain browser post that skips our handler.
  const isLive = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  return (
    <form
      noValidate
      method="post"
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        submission.mutate(valuesOf(event.currentTarget));
      }}
    >
      <Fields submission={submission}>{children}</Fields>
      <Button
        type="submit"
        variant="primary"
        disabled={!isLive}
        loading={submission.isPending}
        className={clsx(wide && "w-full")}
      >
        {submitLabel}
      </Button>
    </form>
  );
}
