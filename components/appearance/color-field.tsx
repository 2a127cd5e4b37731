import { useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { FieldGroup } from "@/components/ui/field";
import { Input } from "@/components/ui/input";

/** The colour that was typed, as the six digits that a colour input needs. */
function toColor(text: string): string | undefined {
  const digits = /^#?([0-9a-f]{6}|[0-9a-f]{3})$/.exec(text.trim().toLowerCase())?.[1];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
}

export function ColorField({ value, onChange }: { value: string; onChange: (color: string | null) => void }) {
  const t = useMessages("appearance");
  // A half-typed code stays here, and is called wrong only once the admin moves on.
  const [typed, setTyped] = useState<{ text: string; isWrong?: boolean }>();
  return (
    <FieldGroup label={t.color} error={typed?.isWrong ? t.colorError : undefined}>
      <div className="flex gap-2">
        <input
          type="color"
          aria-label={t.pickColor}
          className="h-9 w-11 shrink-0 cursor-pointer rounded-md border border-line-strong bg-surface px-1 py-0.5"
          value={toColor(value)}
          onChange={(event) => {
            setTyped(undefined);
            onChange(event.target.value);
          }}
        />
        <Input
          aria-label={t.colorCode}
          aria-invalid={typed?.isWrong}
          spellCheck={false}
          className="font-mono"
          value={typed?.text ?? value}
          onChange={({ target: { value: text } }) => {
            setTyped({ text });
            if (!text || toColor(text)) onChange(toColor(text) ?? null);
          }}
          onBlur={() => setTyped(typed?.text && !toColor(typed.text) ? { ...typed, isWrong: true } : undefined)}
        />
      </div>
    </FieldGroup>
  );
}
