import type { ErrorBody } from "@/lib/protocol/conversation";

export type Issue = NonNullable<ErrorBody["error"]["issues"]>[number];

/** Its messages are already in the reader's language. `status` is 0 when the server was not reached. */
export class ApiError extends Error {
  readonly code: string;
  readonly issues: Issue[];

  constructor(
    readonly status: number,
    { code, message, issues = [] }: ErrorBody["error"],
  ) {
    super(message);
    this.code = code;
    this.issues = issues;
  }

  /** Whether the same request may succeed later. */
  get isPassing(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** What a failed request says about one of its fields. */
export function issueAt(error: unknown, path: string): string | undefined {
  return error instanceof ApiError ? error.issues.find((issue) => issue.path === path)?.message : undefined;
}
