import { and, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { webhooks } from "@/db/schema/notifications";
import type { Localized } from "@/lib/language/languages";
import { signatureHeaders } from "@/lib/notifications/webhooks/signature";
import { decrypt } from "@/lib/platform/crypto";
import { AppError } from "@/lib/platform/errors";
import { retryAfterSeconds, rootCause } from "@/lib/platform/outbound/failures";
import { guardedFetch } from "@/lib/platform/outbound/guarded-fetch";
import type { DeliveryRow, Outcome } from "./outcome";

const TIMEOUT_SECONDS = 10;

const gone = {
  en: "The address answered 410 (gone), so the webhook was switched off. Check its address and switch it on again.",
  es: "La dirección respondió 410 (ya no existe), así que el webhook se desactivó. Revisa su dirección y actívalo de nuevo.",
};

function refusal(status: number): Localized {
  if (status >= 400) return { en: `The address answered ${status}.`, es: `La dirección respondió ${status}.` };
  return {
    en: `The address redirects (${status}). Use the address that it leads to.`,
    es: `La dirección redirige (${status}). Usa la dirección a la que lleva.`,
  };
}

function failure(error: unknown): Localized {
  if (error instanceof AppError) return error.localized;
  const { name, code, message } = rootCause(error);
  if (name === "TimeoutError") {
    return {
      en: `The address did not answer within ${TIMEOUT_SECONDS} seconds.`,
      es: `La dirección no respondió en ${TIMEOUT_SECONDS} segundos.`,
    };
  }
  return {
    en: `The address could not be reached (${code ?? message}).`,
    es: `No se pudo conectar con la dirección (${code ?? message}).`,
  };
}

/** Uses the webhook's present URL and secret, so that mending either also mends what is waiting. */
export async function attemptWebhook({ id, webhookId, event, body }: DeliveryRow): Promise<Outcome> {
  const [webhook] = await db()
    .select()
    .from(webhooks)
    .where(eq(webhooks.id, String(webhookId)));
  if (!webhook || (!webhook.enabled && event !== "webhook.test"))
    return { error: { en: "The webhook is switched off.", es: "El webhook está desactivado." }, final: true };

  const recipient = webhook.url;
  try {
    const response = await guardedFetch(recipient, {
      method: "POST",
      headers: { "content-type": "application/json", ...signatureHeaders(decrypt(webhook.secret), id, body) },
      body,
      mayFollow: () => false,
      signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000),
    });
    // The status is the answer: a body that breaks off changes nothing.
    await response.body?.cancel().catch(() => {});
    if (response.ok) return { recipient };
    if (response.status === 410) {
      // Unless its address was changed while this attempt ran.
      await db()
        .update(webhooks)
        .set({ enabled: false })
        .where(and(eq(webhooks.id, webhook.id), eq(webhooks.url, recipient)));
      return { recipient, error: gone, final: true };
    }
    const waitSeconds = retryAfterSeconds(response.headers.get("retry-after"));
    return { recipient, error: refusal(response.status), waitSeconds };
  } catch (error) {
    return { recipient, error: failure(error) };
  }
}
