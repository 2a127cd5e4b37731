import { useSearchParams } from "next/navigation";
import { useState } from "react";
import type { z } from "zod";
import { Field } from "./field";
import { Input } from "./input";
import { Select } from "./select";

/** The filters live in the address, so a view of a list can be linked to. One that is not valid is left out. */
export function useUrlFilters<Name extends string>({ shape }: { shape: Record<Name, z.ZodType> }) {
  const params = useSearchParams();
  const valid = Object.entries<z.ZodType>(shape).flatMap(([name, schema]) => {
    const value = params.get(name);
    return value && schema.safeParse(value).success ? [[name, value]] : [];
  });
  // The router reports a new address a moment late, and a control that was reset must not read the old one.
  const [cleared, setCleared] = useState<typeof params>();
  const filters = new URLSearchParams(params === cleared ? [] : valid);
  const get = (name: Name) => filters.get(name) ?? "";

  function set(name: Name, value: string) {
    const next = new URLSearchParams(filters);
    if (value) next.set(name, value);
    else next.delete(name);
    history.replaceState(null, "", `?${next}`);
  }

  return {
    query: filters.toString(),
    get,
    set,
    /** The props of one filter's control. */
    bind: (name: Name) => ({ value: get(name), onChange: (value: string) => set(name, value) }),
    clear() {
      setCleared(params);
      history.replaceState(null, "", location.pathname);
    },
  };
}

type Props = { label: string; value: string; onChange: (value: string) => void };

/** `all` names the choice of no filter. */
export function ChoiceFilter({
  label,
  all,
  value,
  onChange,
  options = [],
}: Props & { all: string; options?: { key: string; name: string }[] }) {
  const fromLink = value && !options.some(({ key }) => key === value) ? [{ key: value, name: value }] : [];
  return (
    <Field label={label}>
      <Select value={value} onChange={(event) => onChange(event.target.value)}>
        <option value="">{all}</option>
        {[...options, ...fromLink].map(({ key, name }) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </Select>
    </Field>
  );
}

/** Keeps its own text: a year that is half typed is no filter yet, and must not be wiped. */
export function DayFilter({ label, value, onChange }: Props) {
  const [text, setText] = useState(value);
  return (
    <Field label={label}>
      <Input
        type="date"
        max="2999-12-31"
        value={text}
        onChange={(event) => {
          setText(event.target.value);
          onChange(event.target.value);
        }}
      />
    </Field>
  );
}
