import type { Language } from "@/lib/language/languages";
import { texts, textsIn } from "@/lib/language/texts";
import { randomToken } from "@/lib/platform/crypto";
import { AppError, notFound } from "@/lib/platform/errors";
import { addressOf } from "@/lib/platform/http/request";
import { log } from "@/lib/platform/log";
import { forAddress, limitRate } from "@/lib/platform/rate-limit";
import { sendEmail } from "@/lib/platform/send-email";
import { settings } from "@/lib/platform/settings";
import type { ResetLink } from "@/lib/workspaces/views";
import { auth, revokeResetLinks } from "./auth";
import { callAuth } from "./call-auth";
import { limitGuesses } from "./limit-guesses";
import type { Session } from "./session";

const LINK_LIFETIME_MS = 60 * 60 * 1000;

export async function changePassword(
  { user }: Session,
  request: Request,
  passwords: { currentPassword: string; newPassword: string },
) {
  const body = { ...passwords, revokeOtherSessions: true };
  const answer = await limitGuesses(request, user.email, () =>
    callAuth(auth().api.changePassword({ body, headers: request.headers, returnHeaders: true })),
  );
  await revokeResetLinks(user.id);
  return answer;
}

export const resetPassword = (body: { token: string; newPassword: string }) =>
  callAuth(auth().api.resetPassword({ body, returnHeaders: true }));

async function newResetUrl(email: string): Promise<string | undefined> {
  const { internalAdapter } = await auth().$context;
  const found = await internalAdapter.findUserByEmail(email);
  if (!found) return undefined;
  const token = randomToken();
  await internalAdapter.createVerificationValue({
    identifier: `reset-password:${token}`,
    value: found.user.id,
    expiresAt: new Date(Date.now() + LINK_LIFETIME_MS),
  });
  // The configured address, never the request's `Host`, which whoever asks for the link controls.
  return `${settings().url}/reset-password?token=${token}`;
}

/** For the operator to pass on. */
export async function createResetLink(email: string): Promise<ResetLink> {
  const url = await newResetUrl(email);
  if (!url) throw notFound(texts.workspaces.theAccount);
  return { url };
}

async function emailResetLink(to: string, language: Language): Promise<void> {
  const url = await newResetUrl(to);
  if (!url) return;
  const { subject, body } = textsIn(language).emails.passwordReset;
  await sendEmail({ to, subject, text: body({ url }) });
}

export async function requestPasswordReset(request: Request, email: string, language: Language): Promise<void> {
  if (!settings().smtpUrl) {
    throw new AppError("unavailable", texts.workspaces.auth.sendsNoEmail);
  }
  await limitRate([{ key: `resets:${email}`, most: 2 }, forAddress("resets", addressOf(request), 60)]);
  // Not awaited: a slower answer would reveal that the address has an account.
  emailResetLink(email, language).catch((error) => log().error({ err: error }, "reset link was not made"));
}
