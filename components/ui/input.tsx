"use client";

import clsx from "clsx";
import type { ComponentProps } from "react";
import { useField } from "./field";

export function Input({ className, ...props }: ComponentProps<"input">) {
  return <input {...useField()} className={clsx("control h-9", className)} {...props} />;
}
