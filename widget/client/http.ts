import { createParser, type EventSourceMessage } from "eventsource-parser";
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

export async function request(url: string, { body, headers, ...init }: Call): Promise<Response> {
  const response = await fetch(url, {
    method: body ? "POST" : "GET",
    ...init,
    headers: { ...headers, ...(body && { "content-type": "application/json" }) },
    body: JSON.stringify(body),
    credentials: "omit",
    cache: "no-store",
  }).catch(() => undefined);
  if (response?.ok) return response;
  const refusal: Partial<ErrorBody> | undefined = await response?.json().catch(() => undefined);
  throw new ChatError(response?.status, refusal?.error);
}

/** Reads server-sent events until they end. `onBytes` also sees heartbeats. */
export async function readEvents(
  response: Response,
  onEvent: (event: EventSourceMessage) => void,
  onBytes?: () => void,
) {
  const parser = createParser({ onEvent });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    onBytes?.();
    parser.feed(chunk.value);
  }
}
