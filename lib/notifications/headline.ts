import type { Language, Localized } from "@/lib/language/languages";
import { settings } from "@/lib/platform/settings";
import type { NotificationKind } from "@/lib/protocol/team";
import type { BellNotification } from "./views";

const headlines: Localized<Record<NotificationKind, (who: string | null) => string>> = {
  en: {
    handoff: (who) => `${who ?? "A customer"} is waiting for the team`,
    assigned: (who) => `${who ?? "Someone"} assigned you a conversation`,
    message: (who) => `${who ?? "A customer"} wrote to you`,
    bounce: (who) => `The reply emailed to ${who ?? "a customer"} did not arrive`,
  },
  es: {
    handoff: (who) => `${who ?? "Un cliente"} espera al equipo`,
    assigned: (who) => `${who ?? "Alguien"} te asignó una conversación`,
    message: (who) => `${who ?? "Un cliente"} te escribió`,
    bounce: (who) => `No llegó la respuesta enviada por correo a ${who ?? "un cliente"}`,
  },
};

/** The same words in the bell, the browser and an email's subject. */
export const headline = ({ kind, who }: Pick<BellNotification, "kind" | "who">, language: Language) =>
  headlines[language][kind](who);

export const inboxUrl = (conversationId: string) => `${settings().url}/inbox/${conversationId}`;
