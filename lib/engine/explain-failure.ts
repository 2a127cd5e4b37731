import type { Language, Localized } from "@/lib/protocol/language";

/** Why a port failed, for the team. A provider's error carries its text in both languages. */
export function explainFailure(error: unknown, language: Language): string {
  if (!(error instanceof Error)) return String(error);
  return (error as { localized?: Localized }).localized?.[language] ?? error.message;
}
