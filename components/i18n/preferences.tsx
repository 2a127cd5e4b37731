"use client";

import { useRouter } from "next/navigation";
import { createContext, type ReactNode, use, useMemo, useState } from "react";
import { useMediaQuery } from "@/components/ui/use-media-query";
import { cookieNames, type Preferences } from "./cookies";

type Value = Preferences & { setPreference<Name extends keyof Preferences>(name: Name, to: Preferences[Name]): void };

const YEAR_SECONDS = 365 * 24 * 60 * 60;
const Context = createContext<Value | null>(null);

export function PreferencesProvider({ initial, children }: { initial: Preferences; children: ReactNode }) {
  const [preferences, setPreferences] = useState(initial);
  const router = useRouter();
  const value = useMemo<Value>(
    () => ({
      ...preferences,
      setPreference(name, to) {
        // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP.
        document.cookie = `${cookieNames[name]}=${to}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
        document.documentElement.setAttribute(name === "language" ? "lang" : "data-theme", to);
        setPreferences({ ...preferences, [name]: to });
        router.refresh();
      },
    }),
    [preferences, router],
  );
  return <Context value={value}>{children}</Context>;
}

export function usePreferences(): Value {
  const value = use(Context);
  if (!value) throw new Error("usePreferences needs a PreferencesProvider.");
  return value;
}

export function useIsDark(): boolean {
  const { theme } = usePreferences();
  const systemIsDark = useMediaQuery("(prefers-color-scheme: dark)");
  return theme === "system" ? systemIsDark : theme === "dark";
}
