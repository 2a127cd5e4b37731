import type { ErrorBody } from "@/lib/protocol/conversation";

/** The server's error, or code `network` and status 0 when no answer came from it. */
export class ChatError extends Error {
  code: string;
  status: number;
  issues: { path: string; message: string }[];

  constructor(status = 0, body?: ErrorBody["error"]) {
    super(body?.message ?? "The chat's server could not be reached.");
    this.code = body?.code ?? "network";
    this.status = body ? status : 0;
    this.issues = body?.issues ?? [];
  }
}

export const asChatError = (error: unknown) => (error instanceof ChatError ? error : new ChatError());

export type Call = { method?: string; body?: object; headers?: Record<string, string>; signal?: AbortSignal };

/** A phone that loses its signal gets no error: its requests just go unanswered. */
export const ANSWER_MS = 20_000;

/** The server sends a heartbeat every 20 seconds; a stream that misses two is dead. */
export const SILENCE_MS = 50_000;

export async function request(url: string, { body, headers, signal, ...init }: Call): Promise<Response> {
  const isForm = body instanceof FormData;
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  if (signal?.aborted) abort();
  signal?.addEventListener("abort", abort);
  // A large file on a slow line may rightly take minutes.
  const timer = isForm ? undefined : setTimeout(abort, ANSWER_MS);
  const response = await fetch(url, {
    method: body ? "POST" : "GET",
    ...init,
    signal: attempt.signal,
    headers: { ...headers, ...(body && !isForm && { "content-type": "application/json" }) },
    body: isForm ? body : JSON.stringify(body),
    credentials: "omit",
    cache: "no-store",
  }).catch(() => undefined);
  clearTimeout(timer);
  if (response?.ok) return response;
  const refusal: Partial<ErrorBody> | undefined = await response?.json().catch(() => undefined);
  throw new ChatError(response?.status, refusal?.error);
}

/** Reads Cauce's server-sent events, whose data is always one line, until they end. `onBytes` also sees heartbeats. */
export async function readEvents(
  response: Response,
  onEvent: (event: { event?: string; data: string }) => void,
  onBytes?: () => void,
) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    onBytes?.();
    const blocks = (unfinished + chunk.value).split("\n\n");
    unfinished = blocks.pop() ?? "";
    for (const block of blocks) {
      const field = (name: string) =>
        block
          .split("\n")
          .find((line) => line.startsWith(name))
          ?.slice(name.length);
      const data = field("data: ");
      if (data) onEvent({ event: field("event: "), data });
    }
  }
}
