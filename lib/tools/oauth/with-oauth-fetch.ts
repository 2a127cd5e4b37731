import type { FetchLike } from "@modelcontextprotocol/sdk/shared/transport.js";
import { z } from "zod";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { boundedBody } from "@/lib/platform/http/read-body";
import { answered, describeFailure, timedOut } from "@/lib/platform/outbound/failures";
import { guardedFetch } from "@/lib/platform/outbound/guarded-fetch";

export const OAUTH_TIMEOUT_MS = 15_000;
const MAX_BYTES = 256 * 1024;
const PASSING_ERRORS = ["temporarily_unavailable", "server_error", "slow_down"];

/** Only the code is kept: a server's description may quote what it was sent. */
export const errorCodeSchema = z.string().regex(/^[a-z_]{1,40}$/);

/** The server said no, and asking again will not change that. */
export class Declined extends AppError {
  constructor(readonly reason: string) {
    super("invalid_request", texts.tools.oauth.refused({ reason }));
  }
}

const notOAuth = () => new AppError("invalid_request", texts.tools.oauth.badAnswer);

/** Servers write `null` for what they leave out, which the SDK refuses. */
async function readAnswer(response: Response): Promise<unknown> {
  const text = await boundedBody(response, MAX_BYTES).text();
  return JSON.parse(text, (_name, value) => value ?? undefined);
}

function refuseFailure({ ok, status }: Response, answer: unknown): void {
  // Some servers, GitHub among them, refuse with a 200.
  const code = z.object({ error: errorCodeSchema }).safeParse(answer).data?.error;
  if (code && status < 500 && status !== 429 && !PASSING_ERRORS.includes(code)) throw new Declined(code);
  if (code || !ok) throw new AppError("invalid_request", answered(status));
}

/**
 * Runs the MCP SDK's OAuth functions through the guarded fetch, within one deadline. It throws only errors of our own,
 * because the SDK's quote whole answers, tokens and all.
 */
export async function withOAuthFetch<Result>(work: (fetchFn: FetchLike) => Promise<Result>): Promise<Result> {
  const signal = AbortSignal.timeout(OAUTH_TIMEOUT_MS);
  const fetchFn: FetchLike = async (url, { method = "GET", headers, body } = {}) => {
    // A redirect must not take a secret to another address.
    const mayFollow = () => method === "GET";
    const response = await guardedFetch(url, { method, headers, body: body?.toString(), signal, mayFollow }).catch(
      (error) => Promise.reject(new AppError("invalid_request", describeFailure(error))),
    );
    const answer = await readAnswer(response).catch(() => undefined);
    if (method !== "GET") refuseFailure(response, answer);
    if (answer !== undefined) return Response.json(answer, response);
    // Many sites answer any path with their home page.
    return new Response(null, { status: response.ok ? 404 : response.status });
  };
  return work(fetchFn).catch((error) => {
    if (signal.aborted) throw new AppError("invalid_request", timedOut(OAUTH_TIMEOUT_MS));
    throw error instanceof AppError ? error : notOAuth();
  });
}
