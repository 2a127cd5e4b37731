import { problem } from "@/lib/definition/problem";
import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { AppError, invalid } from "@/lib/platform/errors";
import { rootCause } from "@/lib/platform/outbound/failures";
import { guardedFetch } from "@/lib/platform/outbound/guarded-fetch";
import { MAX_UPLOAD_BYTES } from "./bounds";
import { oversized } from "./document-input";

export const TIMEOUT_SECONDS = 20;
export const USER_AGENT = "Mozilla/5.0 (compatible; Cauce)";

const refuse = (message: Localized) => invalid([problem("url", message)]);

export const charsetOf = (contentType: string) => /charset="?([\w-]+)/i.exec(contentType)?.[1];

/** Undefined, with the rest left unread, if the body is larger. */
export async function readBounded(response: Response, maxBytes: number): Promise<Buffer | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.byteLength;
    if (size > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function explainFetchFailure(error: unknown, timeout: AbortSignal): Localized {
  if (error instanceof AppError) return error.localized;
  if (timeout.aborted) return texts.knowledge.page.tooSlow({ seconds: TIMEOUT_SECONDS });
  const { code, message } = rootCause(error);
  if (code === "ENOTFOUND") return texts.knowledge.page.unknownHost;
  if (code === "ECONNREFUSED") return texts.knowledge.page.down;
  return texts.knowledge.page.unreachable({ code: code ?? message });
}

export async function fetchPage(url: string, accept = "text/html"): Promise<{ bytes: Buffer; contentType: string }> {
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  function explain(error: unknown): never {
    throw refuse(explainFetchFailure(error, signal));
  }
  const headers = { accept: `${accept}, */*;q=0.8`, "user-agent": USER_AGENT };
  const response = await guardedFetch(url, { headers, signal }).catch(explain);
  if (!response.ok) {
    await response.body?.cancel().catch(explain);
    throw refuse(texts.knowledge.page.failed({ status: response.status }));
  }
  const bytes = await readBounded(response, MAX_UPLOAD_BYTES).catch(explain);
  if (!bytes) throw oversized();
  return { bytes, contentType: response.headers.get("content-type") ?? "text/html" };
}
