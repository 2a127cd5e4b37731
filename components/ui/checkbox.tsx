import clsx from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";

type Props = Omit<ComponentProps<"input">, "type" | "onChange"> & {
  label: ReactNode;
  hint?: ReactNode;
  onCheckedChange?: (checked: boolean) => void;
};

export function Checkbox({ label, hint, onCheckedChange, className, ...props }: Props) {
  const hintId = useId();
  return (
    <div className={clsx("min-w-0", className)}>
      <label className="flex w-fit cursor-pointer gap-2.5 py-0.5 has-disabled:cursor-default has-disabled:text-muted">
        <input
          type="checkbox"
          aria-describedby={hint ? hintId : undefined}
          className="mt-0.5 size-4 shrink-0 accent-accent"
          onChange={(event) => onCheckedChange?.(event.target.checked)}
          {...props}
        />
        <span className="wrap-anywhere min-w-0">{label}</span>
      </label>
      {hint && (
        <p id={hintId} className="pl-6.5 text-[13px] text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}
