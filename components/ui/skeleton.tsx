"use client";

import clsx from "clsx";
import { useMessages } from "@/components/i18n/use-messages";

export function Skeleton({ className }: { className?: string }) {
  return (
    <div role="status" aria-label={useMessages("ui").loading} className={clsx("space-y-3", className)}>
      {["w-1/3", "w-full", "w-2/3"].map((width) => (
        <div key={width} className={clsx("h-8 rounded-md bg-subtle motion-safe:animate-pulse", width)} />
      ))}
    </div>
  );
}
