"use client";

import { Switch as Primitive } from "radix-ui";
import { type ComponentProps, useId } from "react";

type Props = Omit<ComponentProps<typeof Primitive.Root>, "className"> & { label: string; hideLabel?: boolean };

export function Switch({ label, hideLabel, ...props }: Props) {
  const id = useId();
  return (
    <span className="relative inline-flex items-center gap-2.5">
      <Primitive.Root
        id={id}
        className="h-5 w-8.5 shrink-0 rounded-full bg-muted/60 p-0.5 disabled:opacity-50 data-[state=checked]:bg-accent"
        {...props}
      >
        <Primitive.Thumb className="block size-4 rounded-full bg-white shadow-xs transition-transform data-[state=checked]:translate-x-3.5" />
      </Primitive.Root>
      <label htmlFor={id} className={hideLabel ? "sr-only" : undefined}>
        {label}
      </label>
    </span>
  );
}
