"use client";

import { createContext, type ReactNode, use, useMemo } from "react";
import { type DashboardCatalogue, type Messages, wordDashboard } from "@/lib/language/dashboard";
import type { Language } from "@/lib/language/languages";

const Context = createContext<Messages | null>(null);

type Props = { language: Language; catalogue: DashboardCatalogue; children: ReactNode };

export function MessagesProvider({ language, catalogue, children }: Props) {
  const messages = useMemo(() => wordDashboard(catalogue, language), [catalogue, language]);
  return <Context value={messages}>{children}</Context>;
}

/** For handing to a function that words several areas. */
export function useAllMessages(): Messages {
  const messages = use(Context);
  if (!messages) throw new Error("Messages need a MessagesProvider.");
  return messages;
}

/** One file of `lib/language/<code>/dashboard`, in the reader's language. */
export const useMessages = <Area extends keyof DashboardCatalogue>(area: Area): Messages[Area] =>
  useAllMessages()[area];

/** The reader's language. The agent's is in its definition. */
export const useLanguage = (): Language => useAllMessages().language;
