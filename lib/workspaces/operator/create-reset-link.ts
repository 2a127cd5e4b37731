import { randomToken } from "@/lib/server/crypto";
import { notFound } from "@/lib/server/errors";
import { auth } from "../auth/auth";
import { RESET_LIFETIME_SECONDS, resetUrl } from "../auth/reset-link";
import type { ResetLink } from "../views";

/** The same link that better-auth would email, for the operator to pass on. */
export async function createResetLink(email: string): Promise<ResetLink> {
  const { internalAdapter } = await auth().$context;
  const found = await internalAdapter.findUserByEmail(email);
  if (!found) throw notFound({ en: "An account with that email", es: "ninguna cuenta con ese correo" });
  const token = randomToken();
  await internalAdapter.createVerificationValue({
    identifier: `reset-password:${token}`,
    value: found.user.id,
    expiresAt: new Date(Date.now() + RESET_LIFETIME_SECONDS * 1000),
  });
  return { url: resetUrl(token) };
}
