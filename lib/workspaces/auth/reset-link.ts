import type { Language } from "@/lib/protocol/language";
import { sendEmail } from "@/lib/server/send-email";
import { settings } from "@/lib/server/settings";

export const RESET_LIFETIME_SECONDS = 60 * 60;

/** Built on the configured address, never on the request's `Host`, which whoever asks for the link controls. */
export const resetUrl = (token: string) => `${settings().url}/reset-password?token=${token}`;

export function emailResetLink(to: string, token: string, language: Language) {
  const url = resetUrl(token);
  const wording = {
    en: {
      subject: "Reset your Cauce password",
      text: `Open this link within an hour to choose a new password:\n\n${url}\n\nIf you did not ask for it, ignore this email.\n`,
    },
    es: {
      subject: "Restablece tu contraseña de Cauce",
      text: `Tienes una hora para elegir una contraseña nueva con este enlace:\n\n${url}\n\nSi no lo pediste, ignora este correo.\n`,
    },
  };
  return sendEmail({ to, ...wording[language] });
}
