import { useEffect, useEffectEvent, useState } from "react";
import type { z } from "zod";
import { useDraftStore } from "@/components/editor/use-draft";
import { useSignedIn } from "@/components/shell/use-me";

/** Storage that is blocked or full must not take the editor down: the value then lasts as long as the page. */
function tryTo<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** One member's state about one agent, which lasts as long as the browser's tab. `schema` gives the default. */
export function useKeptStore<Value>(name: string, schema: z.ZodCatch<z.ZodType<Value>>) {
  const key = `cauce:copilot:${useSignedIn().user.id}:${useDraftStore().saved.id}:${name}`;
  return {
    read: () => schema.parse(tryTo(() => JSON.parse(sessionStorage.getItem(key) ?? ""))),
    write: (value: Value) =>
      tryTo(() => {
        // Remove the old value first, so that it does not come back if the new one is too large to store.
        sessionStorage.removeItem(key);
        if (value) sessionStorage.setItem(key, JSON.stringify(value));
      }),
  };
}

/** The same, as one component's state. */
export function useKept<Value>(name: string, schema: z.ZodCatch<z.ZodType<Value>>) {
  const store = useKeptStore(name, schema);
  const [value, setValue] = useState(store.read);
  const write = useEffectEvent(store.write);
  useEffect(() => {
    write(value);
  }, [value]);
  return [value, setValue] as const;
}
