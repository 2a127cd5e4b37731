import type { Language } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { AppError, errorStatuses } from "@/lib/platform/errors";
import { log } from "@/lib/platform/log";
import type { ErrorBody } from "@/lib/protocol/conversation";

function unexpected(error: unknown): AppError {
  log().error({ err: error }, "request failed");
  return new AppError("internal", texts.platform.unexpected);
}

const asAppError = (error: unknown) => (error instanceof AppError ? error : unexpected(error));

/** What the caller is told of anything thrown. */
export function errorBody(error: unknown, language: Language): ErrorBody {
  const { code, localized, details } = asAppError(error);
  const issues = details.issues?.map(({ path, message }) => ({ path, message: message[language] }));
  return { error: { code, message: localized[language], issues } };
}

/** The one place where an error becomes HTTP. */
export function errorResponse(thrown: unknown, language: Language): Response {
  const error = asAppError(thrown);
  const { code, details } = error;
  return Response.json(errorBody(error, language), {
    status: errorStatuses[code],
    headers: {
      ...(details.retryAfterSeconds && { "retry-after": String(details.retryAfterSeconds) }),
      ...(code === "too_slow" && { connection: "close" }),
    },
  });
}
