import type { ErrorBody } from "@/lib/protocol/conversation";
import type { Language } from "@/lib/protocol/language";
import { AppError, errorStatuses } from "../errors";
import { log } from "../log";

function unexpected(error: unknown): AppError {
  log().error({ err: error }, "request failed");
  return new AppError("internal", {
    en: "Something went wrong on the server. Try again.",
    es: "Algo falló en el servidor. Inténtalo de nuevo.",
  });
}

/** The one place where an error becomes HTTP. */
export function errorResponse(error: unknown, language: Language): Response {
  const { code, localized, details } = error instanceof AppError ? error : unexpected(error);
  const issues = details.issues?.map(({ path, message }) => ({ path, message: message[language] }));
  return Response.json({ error: { code, message: localized[language], issues } } satisfies ErrorBody, {
    status: errorStatuses[code],
    headers: details.retryAfterSeconds ? { "retry-after": String(details.retryAfterSeconds) } : {},
  });
}
