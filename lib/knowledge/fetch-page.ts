import { problem } from "@/lib/definition/problem";
import { AppError, invalid } from "@/lib/platform/errors";
import { rootCause } from "@/lib/platform/outbound/failures";
import { guardedFetch } from "@/lib/platform/outbound/guarded-fetch";
import { MAX_UPLOAD_BYTES } from "./bounds";
import { oversized } from "./document-input";

const TIMEOUT_SECONDS = 20;

const refuse = (en: string, es: string) => invalid([problem("url", en, es)]);

async function download(url: string, accept: string, signal: AbortSignal) {
  const headers = { accept: `${accept}, */*;q=0.8`, "user-agent": "Mozilla/5.0 (compatible; Cauce)" };
  const response = await guardedFetch(url, { headers, signal });
  if (!response.ok) {
    await response.body?.cancel();
    throw refuse(
      `The site answered with error ${response.status}. Check that the page exists and opens without signing in.`,
      `El sitio respondió con el error ${response.status}. Comprueba que la página existe y se abre sin iniciar sesión.`,
    );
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
      throw error.code === "too_large" || error.details.issues ? error : refuse(error.localized.en, error.localized.es);
    }
    if (signal.aborted) {
      throw refuse(
        `The page took more than ${TIMEOUT_SECONDS} seconds to load.`,
        `La página tardó más de ${TIMEOUT_SECONDS} segundos en cargar.`,
      );
    }
    const { code, message } = rootCause(error);
    throw refuse(
      `The site could not be reached (${code ?? message}). Check the address.`,
      `No se pudo conectar con el sitio (${code ?? message}). Revisa la dirección.`,
    );
  });
}
