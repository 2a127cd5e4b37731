import { problem } from "@/lib/definition/problem";
import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { AppError, invalid } from "@/lib/platform/errors";
import { rootCause } from "@/lib/platform/outbound/failures";
import { guardedFetch } from "@/lib/platform/outbound/guarded-fetch";
import { MAX_UPLOAD_BYTES } from "./bounds";
import { oversized } from "./document-input";

const TIMEOUT_SECONDS = 20;

const refuse = (message: Localized) => invalid([problem("url", message)]);

async function download(url: string, accept: string, signal: AbortSignal) {
  const headers = { accept: `${accept}, */*;q=0.8`, "user-agent": "Mozilla/5.0 (compatible; Cauce)" };
  const response = await guardedFetch(url, { headers, signal });
  if (!response.ok) {
    await response.body?.cancel();
    throw refuse(texts.knowledge.page.failed({ status: response.status }));
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.byteLength;
    if (size > MAX_UPLOAD_BYTES) throw oversized();
    chunks.push(chunk);
  }
  return { bytes: Buffer.concat(chunks), contentType: response.headers.get("content-type") ?? "text/html" };
}

export function fetchPage(url: string, accept = "text/html"): Promise<{ bytes: Buffer; contentType: string }> {
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  return download(url, accept, signal).catch((error) => {
    if (error instanceof AppError) {
      throw error.code === "too_large" || error.details.issues ? error : refuse(error.localized);
    }
    if (signal.aborted) {
      throw refuse(texts.knowledge.page.tooSlow({ seconds: TIMEOUT_SECONDS }));
    }
    const { code, message } = rootCause(error);
    throw refuse(texts.knowledge.page.unreachable({ code: code ?? message }));
  });
}
