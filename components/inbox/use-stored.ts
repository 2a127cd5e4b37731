import { useMemo, useSyncExternalStore } from "react";
import type { z } from "zod";
import { useSignedIn } from "@/components/shell/use-me";

export const storageKey = (userId: string, name: string) => `cauce:inbox:${userId}:${name}`;

function subscribe(onChange: () => void) {
  addEventListener("storage", onChange);
  return () => removeEventListener("storage", onChange);
}

/** A member's value that stays in this browser and is shared by its tabs. `schema` gives the default. */
export function useStored<Value>(name: string, schema: z.ZodCatch<z.ZodType<Value>>) {
  const key = storageKey(useSignedIn().user.id, name);
  const read = (stored: string | null) => schema.parse(JSON.parse(stored ?? "null"));
  const stored = useSyncExternalStore(
    subscribe,
    () => localStorage.getItem(key),
    () => null,
  );

  function update(change: (current: Value) => Value) {
    const next = JSON.stringify(change(read(localStorage.getItem(key))));
    if (next === JSON.stringify(read(null))) localStorage.removeItem(key);
    else localStorage.setItem(key, next);
    // The browser fires `storage` only in other tabs, so fire it in this one too.
    dispatchEvent(new Event("storage"));
  }
  return [useMemo(() => schema.parse(JSON.parse(stored ?? "null")), [schema, stored]), update] as const;
}
