import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import { type ReactNode, useId } from "react";
import { FieldGroup, type FieldProps } from "./field";

type Choice<Value extends string> = {
  value: Value;
  label: string;
  description?: ReactNode;
  icon?: LucideIcon;
  disabled?: boolean;
};

type Props<Value extends string> = Omit<FieldProps, "children"> & {
  options: readonly Choice<Value>[];
  value: Value | undefined;
  onChange: (value: Value) => void;
};

/** The real radio lies unseen over its whole label, so that keyboards and screen readers get the native control. */
const radio = "absolute inset-0 size-full cursor-pointer appearance-none rounded-[inherit] disabled:cursor-default";

/** One of a few options that each need a sentence. */
export function ChoiceCards<Value extends string>({ options, value, onChange, ...field }: Props<Value>) {
  const name = useId();
  return (
    <FieldGroup {...field}>
      <div className="@container">
        <div className="grid @md:grid-cols-2 gap-2">
          {options.map(({ icon: Icon, ...option }, index) => (
            <label
              key={option.value}
              className="panel relative flex gap-2.5 p-3 hover:border-line-strong has-checked:border-accent-ink has-checked:bg-accent-soft has-disabled:opacity-60"
            >
              <input
                type="radio"
                name={name}
                aria-label={option.label}
                aria-describedby={option.description ? `${name}-${index}` : undefined}
                className={radio}
                checked={option.value === value}
                disabled={option.disabled}
                onChange={() => onChange(option.value)}
              />
              {Icon && <Icon className="mt-0.5 size-4 shrink-0 text-accent-ink" />}
              <span className="min-w-0">
                <span className="block font-medium">{option.label}</span>
                <span id={`${name}-${index}`} className="block text-[13px] text-muted">
                  {option.description}
                </span>
              </span>
            </label>
          ))}
        </div>
      </div>
    </FieldGroup>
  );
}

/** One of a few options that a word or two explain. */
export function Segmented<Value extends string>({ options, value, onChange, ...field }: Props<Value>) {
  const name = useId();
  return (
    <FieldGroup {...field}>
      <div className="inline-flex max-w-full flex-wrap gap-0.5 rounded-lg bg-subtle p-0.5">
        {options.map(({ icon: Icon, ...option }) => (
          <label
            key={option.value}
            className={clsx(
              "relative flex h-8 items-center gap-1.5 rounded-md border px-3 font-medium text-[13px] has-disabled:opacity-60",
              option.value === value ? "border-line-strong bg-surface shadow-xs" : "border-transparent text-muted",
            )}
          >
            <input
              type="radio"
              name={name}
              className={radio}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            {Icon && <Icon className="size-4" />}
            {option.label}
          </label>
        ))}
      </div>
    </FieldGroup>
  );
}
