import type { Language } from "@/lib/language/languages";
import { textsIn } from "@/lib/language/texts";
import { sendEmail } from "@/lib/platform/send-email";
import type { Invitation } from "@/lib/workspaces/views";

export function emailInvitation({ email, url }: Invitation, workspace: string, language: Language) {
  const { subject, body } = textsIn(language).emails.invitation;
  return sendEmail({ to: email, subject: subject({ workspace }), text: body({ workspace, url }) });
}
