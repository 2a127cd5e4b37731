"use client";

import { Check, Copy } from "lucide-react";
import { useRef, useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "./button";
import { FieldGroup, type FieldProps } from "./field";

/** Text to take elsewhere: a key, a link, a snippet. */
export function CopyField({ value, ...field }: Omit<FieldProps, "children" | "error"> & { value: string }) {
  const t = useMessages("ui");
  const text = useRef<HTMLElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "refused">();

  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
      setOutcome("copied");
    } catch {
      // Pages served over plain HTTP have no clipboard, so select the text for the person to copy.
      if (text.current) getSelection()?.selectAllChildren(text.current);
      setOutcome("refused");
    }
  }

  return (
    <FieldGroup {...field} error={outcome === "refused" ? t.copyByHand : undefined}>
      <div className="flex items-start gap-2 rounded-md border bg-subtle p-1 pl-3">
        <code ref={text} className="wrap-anywhere min-w-0 flex-1 whitespace-pre-wrap py-1 text-xs/5">
          {value}
        </code>
        <Button
          size="sm"
          icon={outcome === "copied" ? Check : Copy}
          onClick={copy}
          onBlur={() => setOutcome(undefined)}
        >
          <span aria-live="polite">{outcome === "copied" ? t.copied : t.copy}</span>
        </Button>
      </div>
    </FieldGroup>
  );
}
