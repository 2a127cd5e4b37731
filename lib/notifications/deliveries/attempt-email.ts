import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { members } from "@/db/schema/workspaces";
import { describeError } from "@/lib/platform/log";
import { transmitEmail } from "@/lib/platform/send-email";
import { settings } from "@/lib/platform/settings";
import type { DeliveryRow, Outcome } from "./outcome";

/** Any other refusal, a wrong password included, is one that the operator can mend while the email waits. */
const unknownAddress = z.object({ command: z.literal("RCPT TO"), responseCode: z.int().min(550).max(553) });

const noServer = { en: "This server has no SMTP_URL set.", es: "Este servidor no tiene configurado SMTP_URL." };
const notMember = {
  en: "This person is no longer a member of the workspace.",
  es: "Esta persona ya no es miembro del espacio de trabajo.",
};

export async function attemptEmail({ id, workspaceId, userId, ...email }: DeliveryRow): Promise<Outcome> {
  const { smtpUrl } = settings();
  if (!smtpUrl) return { error: noServer };
  if (userId && !(await db().$count(members, and(eq(members.workspaceId, workspaceId), eq(members.userId, userId)))))
    return { error: notMember, final: true };
  try {
    await transmitEmail(smtpUrl, { to: email.recipient, subject: email.subject, text: email.body }, id);
    return {};
  } catch (cause) {
    const said = describeError(cause).message.slice(0, 300);
    return {
      error: { en: `The mail server did not take it: ${said}`, es: `El servidor de correo no lo aceptó: ${said}` },
      final: unknownAddress.safeParse(cause).success,
    };
  }
}
