"use client";

import { X } from "lucide-react";
import { useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Button, IconButton } from "./button";
import { FieldError } from "./field";
import { Input } from "./input";

type Props = {
  value: readonly string[];
  onChange: (value: string[]) => void;
  placeholder?: string;
  maxLength?: number;
  /** Turns what was typed into entries, or refuses it and leaves it in the box. */
  parse?: (text: string) => string[] | { error: string };
};

/** Goes inside a `Field`. Leaving the box adds its text too, so that nothing typed is dropped. */
export function StringListInput({ value, onChange, parse = (text) => [text], ...input }: Props) {
  const t = useMessages("ui");
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();

  function add() {
    if (!text.trim()) return;
    const parsed = parse(text.trim());
    if ("error" in parsed) return setError(parsed.error);
    onChange([...new Set([...value, ...parsed])]);
    setText("");
  }

  return (
    <div>
      <div className="flex gap-2">
        <Input
          {...input}
          {...(error && { "aria-invalid": true })}
          value={text}
          onBlur={add}
          onChange={(event) => {
            setText(event.target.value);
            setError(undefined);
          }}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
            event.preventDefault();
            add();
          }}
        />
        <Button onClick={add}>{t.add}</Button>
      </div>
      <FieldError message={error} />
      <ul className="mt-2 flex flex-wrap gap-1.5 empty:hidden">
        {[...new Set(value)].map((entry) => (
          <li key={entry} className="flex max-w-full items-center rounded-md border bg-canvas pl-2.5 text-[13px]">
            <span className="wrap-anywhere min-w-0 py-1">{entry}</span>
            <IconButton
              icon={X}
              size="sm"
              label={t.remove({ name: entry })}
              onClick={() => onChange(value.filter((other) => other !== entry))}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
