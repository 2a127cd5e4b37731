import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";

const MAX_DEPTH = 64;

/** The least that an unfinished body must grow by. The worst mobile connection does better. */
const PACE = { bytes: 10_000, ms: 10_000 };

function tooLarge(maxBytes: number): AppError {
  const size = maxBytes >= 2 ** 20 ? `${Math.floor(maxBytes / 2 ** 20)} MB` : `${Math.floor(maxBytes / 1024)} kB`;
  return new AppError("too_large", texts.platform.body.tooLarge({ size }));
}

const tooSlow = () => new AppError("too_slow", texts.platform.body.tooSlow);

/** The body as a `Response`, whose readers fail as soon as it passes the bound, whatever length it declared, or lags. */
export function boundedBody(request: Request | Response, maxBytes: number): Response {
  if (Number(request.headers.get("content-length")) > maxBytes) throw tooLarge(maxBytes);
  let received = 0;
  let receivedBefore = 0;
  let pace: NodeJS.Timeout;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    start(controller) {
      pace = setTimeout(() => {
        if (received - receivedBefore < PACE.bytes) return controller.error(tooSlow());
        receivedBefore = received;
        pace.refresh();
      }, PACE.ms).unref();
    },
    transform(chunk, controller) {
      received += chunk.byteLength;
      if (received > maxBytes) throw tooLarge(maxBytes);
      controller.enqueue(chunk);
    },
    flush: () => clearTimeout(pace),
  });
  // Cancelling the source would close the socket before the refusal is written.
  return new Response(request.body?.pipeThrough(counter, { preventCancel: true }), { headers: request.headers });
}

function isTooDeep(value: unknown, depth = 0): boolean {
  if (value === null || typeof value !== "object") return false;
  return depth >= MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

export function parseJson(text: string, what: Localized): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (cause) {
    const why = cause instanceof Error ? cause.message : "";
    throw new AppError("invalid_request", texts.platform.body.notJson({ what, why }));
  }
  if (!isTooDeep(value)) return value;
  throw new AppError("invalid_request", texts.platform.body.tooDeep({ what, max: MAX_DEPTH }));
}

/** An empty body reads as `{}`. */
export async function readJson(request: Request, maxBytes: number): Promise<unknown> {
  return parseJson((await boundedBody(request, maxBytes).text()) || "{}", texts.platform.body.name);
}
