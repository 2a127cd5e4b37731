import { defineMessages } from "@/components/i18n/define-messages";

export const messages = defineMessages({
  en: {
    gone: "This link no longer works",
    goneHint:
      "It has expired, or part of it is missing. Use the link in the newest email, or open the chat on the site where you wrote.",
    unreachable: "The chat could not be reached. Check your connection.",
  },
  es: {
    gone: "Este enlace ya no funciona",
    goneHint:
      "Caducó o está incompleto. Usa el enlace del correo más reciente, o abre el chat en el sitio donde escribiste.",
    unreachable: "No hay conexión con el chat. Revisa tu conexión.",
  },
});
