"use client";

import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import type { ComponentProps } from "react";
import { useField } from "./field";

/** The browser's own list, which works best on phones. Its children are `<option>`s. */
export function Select({ className, ...props }: ComponentProps<"select">) {
  return (
    <div className={clsx("relative min-w-0", className)}>
      <select {...useField()} className="control h-9 appearance-none truncate pr-8" {...props} />
      <ChevronDown className="pointer-events-none absolute top-2.5 right-2.5 size-4 text-muted" />
    </div>
  );
}
