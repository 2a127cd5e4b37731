"use client";

import clsx from "clsx";
import { Braces } from "lucide-react";
import { type HTMLAttributes, useRef, useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { IconButton } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import { Menu } from "@/components/ui/menu";
import { Textarea } from "@/components/ui/textarea";
import { type Insertion, insertFilter, insertVariable, placeholderEnd } from "./template/insertions";
import { type ExtraName, VariableItems } from "./template/variable-items";

type Props = Omit<HTMLAttributes<HTMLElement>, "onChange"> & {
  value: string;
  onChange: (value: string) => void;
  multiline?: boolean;
  rows?: number;
  /** Names that exist only in this field, such as a call's arguments. They are listed first. */
  extraNames?: readonly ExtraName[];
  placeholder?: string;
  maxLength?: number;
  disabled?: boolean;
};

/** A text that can hold `{{variables}}`. Goes inside a `Field`. */
export function TemplateInput({ value, onChange, multiline, rows, extraNames = [], className, ...props }: Props) {
  const t = useMessages("editorTemplate");
  const control = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const caretAfterMenu = useRef<number>(undefined);
  const [selection, setSelection] = useState<[number, number]>();
  const [start, end] = selection ?? [value.length, value.length];
  const filterAt = placeholderEnd(value, start);

  function apply({ text, caret }: Insertion) {
    caretAfterMenu.current = caret;
    onChange(text);
  }

  function returnToText(event: Event) {
    if (caretAfterMenu.current === undefined) return;
    event.preventDefault();
    control.current?.focus();
    control.current?.setSelectionRange(caretAfterMenu.current, caretAfterMenu.current);
    caretAfterMenu.current = undefined;
  }

  const Control = multiline ? Textarea : Input;
  return (
    <div className={clsx("relative min-w-0", className)}>
      <Control
        {...props}
        {...(multiline && { rows })}
        ref={control}
        value={value}
        className="pr-9"
        onChange={(event) => onChange(event.target.value)}
        onBlur={(event) => {
          setSelection([event.target.selectionStart ?? 0, event.target.selectionEnd ?? 0]);
          props.onBlur?.(event);
        }}
      />
      <Menu
        onCloseAutoFocus={returnToText}
        trigger={
          <IconButton
            icon={Braces}
            label={t.insert}
            size="sm"
            disabled={props.disabled}
            className="absolute top-1 right-1"
          />
        }
      >
        <VariableItems
          extraNames={extraNames}
          onVariable={(name) => apply(insertVariable(value, start, end, name))}
          onFilter={filterAt === undefined ? undefined : (filter) => apply(insertFilter(value, filterAt, filter))}
        />
      </Menu>
    </div>
  );
}
