import { z } from "zod";
import { AppError, invalid } from "@/lib/server/errors";
import { ADDRESS_HEADER } from "@/lib/server/http/request";
import { settings } from "@/lib/server/settings";
import { auth } from "./auth";

type Endpoint = "/sign-in/email" | "/sign-out" | "/change-password" | "/request-password-reset" | "/reset-password";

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

async function refusalOf(answer: Response): Promise<Error> {
  if (answer.status === 429) {
    const message = {
      en: "Too many attempts. Wait a minute and try again.",
      es: "Demasiados intentos. Espera un minuto e inténtalo de nuevo.",
    };
    return new AppError("rate_limited", message, { retryAfterSeconds: Number(answer.headers.get("x-retry-after")) });
  }
  const { code } = z.object({ code: z.string().default("") }).parse(await answer.json());
  return refusals[code]?.() ?? new Error(`better-auth answered ${answer.status} ${code}`);
}

/** A 204 that carries better-auth's cookies and nothing else: its body repeats the session's token. */
export function cookiesOnly(headers: Headers): Response {
  return new Response(null, { status: 204, headers: headers.getSetCookie().map((cookie) => ["set-cookie", cookie]) });
}

/** Goes through better-auth's HTTP handler, where its rate limits are. The route has already checked the origin. */
export async function callAuth(request: Request, endpoint: Endpoint, body: object = {}): Promise<Response> {
  const { url } = settings();
  const passed = [...request.headers].filter(([name]) => ["cookie", "accept-language", ADDRESS_HEADER].includes(name));
  const answer = await auth().handler(
    new Request(`${url}/api/auth${endpoint}`, {
      method: "POST",
      headers: [...passed, ["origin", url], ["content-type", "application/json"]],
      body: JSON.stringify(body),
    }),
  );
  if (!answer.ok) throw await refusalOf(answer);
  return cookiesOnly(answer.headers);
}
