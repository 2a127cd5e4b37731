import { isAPIError } from "better-auth/api";
import { texts } from "@/lib/language/texts";
import { AppError, invalid } from "@/lib/platform/errors";

const refusals: Record<string, () => AppError> = {
  INVALID_EMAIL_OR_PASSWORD: () => new AppError("unauthorized", texts.workspaces.auth.wrongCredentials),
  INVALID_PASSWORD: () =>
    invalid([
      {
        path: "currentPassword",
        message: texts.workspaces.auth.wrongPassword,
      },
    ]),
  INVALID_TOKEN: () => new AppError("invalid_request", texts.workspaces.auth.linkExpired),
};

/** Turns better-auth's answer into ours: its cookies alone, since its body repeats the session's token. */
export async function callAuth(call: Promise<{ headers: Headers }>): Promise<Response> {
  const { headers } = await call.catch((error) => {
    throw (isAPIError(error) && refusals[error.body?.code ?? ""]?.()) || error;
  });
  return new Response(null, { status: 204, headers: headers.getSetCookie().map((cookie) => ["set-cookie", cookie]) });
}
