import { isAPIError } from "better-auth/api";
import { AppError, invalid } from "@/lib/platform/errors";

const refusals: Record<string, () => AppError> = {
  INVALID_EMAIL_OR_PASSWORD: () =>
    new AppError("unauthorized", {
      en: "The email or the password is not correct.",
      es: "El correo o la contraseña no son correctos.",
    }),
  INVALID_PASSWORD: () =>
    invalid([
      {
        path: "currentPassword",
        message: { en: "That is not your current password.", es: "Esa no es tu contraseña actual." },
      },
    ]),
  INVALID_TOKEN: () =>
    new AppError("invalid_request", {
      en: "This link has expired or was already used. Ask for a new one.",
      es: "Este enlace venció o ya se usó. Pide uno nuevo.",
    }),
};

/** Turns better-auth's answer into ours: its cookies alone, since its body repeats the session's token. */
export async function callAuth(call: Promise<{ headers: Headers }>): Promise<Response> {
  const { headers } = await call.catch((error) => {
    throw (isAPIError(error) && refusals[error.body?.code ?? ""]?.()) || error;
  });
  return new Response(null, { status: 204, headers: headers.getSetCookie().map((cookie) => ["set-cookie", cookie]) });
}
