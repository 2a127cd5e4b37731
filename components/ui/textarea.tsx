"use client";

import clsx from "clsx";
import type { ComponentProps } from "react";
import { useField } from "./field";

/** Grows with its text, from `rows` lines up to most of the screen. */
export function Textarea({ className, rows = 3, ...props }: ComponentProps<"textarea">) {
  return (
    <textarea
      {...useField()}
      rows={rows}
      style={{ minHeight: `calc(${rows}lh + 1rem)` }}
      className={clsx(
        "control field-sizing-content block max-h-[65vh] py-[7px] supports-[field-sizing:content]:resize-none",
        className,
      )}
      {...props}
    />
  );
}
