"use client";

import clsx from "clsx";
import { CircleAlert } from "lucide-react";
import { createContext, type ReactNode, use, useId } from "react";
import { useMessages } from "@/components/i18n/use-messages";

type Wiring = { id?: string; "aria-describedby"?: string; "aria-invalid"?: true };

const Context = createContext<Wiring>({});

/** The attributes that tie a control to the `Field` around it. */
export const useField = (): Wiring => use(Context);

export type FieldProps = {
  label: ReactNode;
  hint?: ReactNode;
  error?: string;
  optional?: boolean;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  className?: string;
  children: ReactNode;
};

function useParts({ label, hint, error, optional, hideLabel }: FieldProps) {
  const id = useId();
  const t = useMessages("ui");
  return {
    id,
    describedBy: clsx(hint && `${id}-hint`, error && `${id}-error`) || undefined,
    labelClass: hideLabel ? "sr-only" : "mb-1.5 block w-fit font-medium text-[13px]",
    label: (
      <>
        {label}
        {optional && <span className="font-normal text-muted"> ({t.optional})</span>}
      </>
    ),
    notes: (
      <>
        <FieldError id={`${id}-error`} message={error} />
        {hint && (
          <p id={`${id}-hint`} className="mt-1.5 text-[13px] text-muted">
            {hint}
          </p>
        )}
      </>
    ),
  };
}

/** A label, a hint and an error around one control. */
export function Field(props: FieldProps) {
  const { id, describedBy, labelClass, label, notes } = useParts(props);
  return (
    <div className={clsx("min-w-0", props.className)}>
      <label htmlFor={id} className={labelClass}>
        {label}
      </label>
      <Context value={{ id, "aria-describedby": describedBy, "aria-invalid": props.error ? true : undefined }}>
        {props.children}
      </Context>
      {notes}
    </div>
  );
}

/** The same around several controls, each of which has its own name. */
export function FieldGroup(props: FieldProps) {
  const { describedBy, labelClass, label, notes } = useParts(props);
  return (
    <fieldset aria-describedby={describedBy} className={clsx("min-w-0", props.className)}>
      <legend className={labelClass}>{label}</legend>
      <Context value={{}}>{props.children}</Context>
      {notes}
    </fieldset>
  );
}

export function FieldError({ id, message }: { id?: string; message?: string }) {
  if (!message) return null;
  return (
    <p id={id} aria-live="polite" data-field-error className="mt-1.5 flex gap-1.5 text-[13px] text-danger">
      <CircleAlert className="mt-0.5 size-3.5 shrink-0" />
      <span className="wrap-anywhere min-w-0">{message}</span>
    </p>
  );
}
