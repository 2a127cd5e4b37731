import type { Problem } from "@/lib/definition/problem";
import { defaultLanguage, type Localized } from "@/lib/language/languages";
import { localize, texts } from "@/lib/language/texts";

export const errorStatuses = {
  invalid_request: 400,
  unauthorized: 401,
  forbidden: 403,
  plan_limit: 403,
  not_found: 404,
  too_slow: 408,
  conflict: 409,
  too_large: 413,
  unpublishable: 422,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
} as const;

type ErrorCode = keyof typeof errorStatuses;

/** A refusal that the caller can act on. It reaches them in their language. */
export class AppError extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly localized: Localized,
    readonly details: { issues?: Problem[]; retryAfterSeconds?: number; cause?: unknown } = {},
  ) {
    super(localized[defaultLanguage], { cause: details.cause });
  }

  /** The first problem alone, without the path that the message puts before it. */
  get firstProblem(): Localized {
    return this.details.issues?.[0]?.message ?? this.localized;
  }
}

/** Also the answer for another workspace's or customer's things, whose existence is not revealed. */
export function notFound(thing: Localized): AppError {
  return new AppError("not_found", texts.platform.notFound({ thing }));
}

/** A 400 whose message names the first problem, for callers that show only the message. */
export function invalid(issues: Problem[]): AppError {
  const [first = { path: "", message: texts.platform.invalidRequest }] = issues;
  const where = first.path && `${first.path}: `;
  return new AppError(
    "invalid_request",
    localize((language) => where + first.message[language]),
    { issues },
  );
}
