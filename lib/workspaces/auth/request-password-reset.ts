import { AppError } from "@/lib/server/errors";
import { settings } from "@/lib/server/settings";
import { callAuth } from "./call-auth";

/** Answers the same whether or not the address has an account. */
export async function requestPasswordReset(request: Request, email: string): Promise<Response> {
  if (settings().smtpUrl) return callAuth(request, "/request-password-reset", { email });
  throw new AppError("unavailable", {
    en: "This server does not send email. Ask its operator for a link to reset your password.",
    es: "Este servidor no envía correos. Pide a su operador un enlace para restablecer tu contraseña.",
  });
}
