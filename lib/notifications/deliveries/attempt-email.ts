import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { members } from "@/db/schema/workspaces";
import { texts } from "@/lib/language/texts";
import { describeError } from "@/lib/platform/log";
import { transmitEmail } from "@/lib/platform/send-email";
import { settings } from "@/lib/platform/settings";
import type { DeliveryRow, Outcome } from "./outcome";

/** The only refusal that is not retried. Any other, such as a wrong password, can be fixed while the email waits. */
const unknownAddress = z.object({ command: z.literal("RCPT TO"), responseCode: z.int().min(550).max(553) });

export async function attemptEmail({ id, workspaceId, userId, ...email }: DeliveryRow): Promise<Outcome> {
  const { smtpUrl } = settings();
  if (!smtpUrl) return { error: texts.notifications.email.noServer };
  if (userId && !(await db().$count(members, and(eq(members.workspaceId, workspaceId), eq(members.userId, userId)))))
    return { error: texts.notifications.email.notMember, final: true };
  try {
    await transmitEmail(smtpUrl, { to: email.recipient, subject: email.subject, text: email.body }, id);
    return {};
  } catch (cause) {
    const said = describeError(cause).message.slice(0, 300);
    return {
      error: texts.notifications.email.refused({ said }),
      final: unknownAddress.safeParse(cause).success,
    };
  }
}
