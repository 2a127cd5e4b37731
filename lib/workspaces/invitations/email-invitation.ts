import type { Language } from "@/lib/language/languages";
import { sendEmail } from "@/lib/platform/send-email";
import type { Invitation } from "@/lib/workspaces/views";

export function emailInvitation({ email, url }: Invitation, workspace: string, language: Language) {
  const wording = {
    en: {
      subject: `Join ${workspace} on Cauce`,
      text: `You are invited to the workspace "${workspace}". Open this link within 7 days to join:\n\n${url}\n`,
    },
    es: {
      subject: `Únete a ${workspace} en Cauce`,
      text: `Te invitaron al espacio de trabajo «${workspace}». Tienes 7 días para unirte con este enlace:\n\n${url}\n`,
    },
  };
  return sendEmail({ to: email, ...wording[language] });
}
