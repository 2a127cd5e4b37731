import type { Language } from "@/lib/language/languages";
import { textsIn } from "@/lib/language/texts";
import { settings } from "@/lib/platform/settings";
import type { BellNotification } from "./views";

/** The same words in the bell, the browser and an email's subject. */
export function headline({ kind, who }: Pick<BellNotification, "kind" | "who">, language: Language): string {
  const { named, unnamed } = textsIn(language).notifications.headlines[kind];
  return who === null ? unnamed : named({ who });
}

/** The page that a notice opens. */
export const pathOf = ({ kind, conversationId }: Pick<BellNotification, "kind" | "conversationId">): string =>
  kind === "record" ? `/records?conversationId=${conversationId}` : `/inbox/${conversationId}`;

export const inboxUrl = (conversationId: string) => `${settings().url}/inbox/${conversationId}`;
