import { and, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { webhooks } from "@/db/schema/notifications";
import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { signatureHeaders } from "@/lib/notifications/webhooks/signature";
import { decrypt } from "@/lib/platform/crypto";
import { AppError } from "@/lib/platform/errors";
import { retryAfterSeconds, rootCause } from "@/lib/platform/outbound/failures";
import { guardedFetch } from "@/lib/platform/outbound/guarded-fetch";
import type { DeliveryRow, Outcome } from "./outcome";

const TIMEOUT_SECONDS = 10;

function refusal(status: number): Localized {
  if (status >= 400) return texts.notifications.webhook.answered({ status });
  return texts.notifications.webhook.redirects({ status });
}

function failure(error: unknown): Localized {
  if (error instanceof AppError) return error.localized;
  const { name, code, message } = rootCause(error);
  if (name === "TimeoutError") {
    return texts.notifications.webhook.timedOut({ seconds: TIMEOUT_SECONDS });
  }
  return texts.notifications.webhook.unreachable({ code: code ?? message });
}

/** Uses the webhook's present URL and secret, so that mending either also mends what is waiting. */
export async function attemptWebhook({ id, webhookId, event, body }: DeliveryRow): Promise<Outcome> {
  const [webhook] = await db()
    .select()
    .from(webhooks)
    .where(eq(webhooks.id, String(webhookId)));
  if (!webhook || (!webhook.enabled && event !== "webhook.test"))
    return { error: texts.notifications.webhook.off, final: true };

  const recipient = webhook.url;
  try {
    const response = await guardedFetch(recipient, {
      method: "POST",
      headers: { "content-type": "application/json", ...signatureHeaders(decrypt(webhook.secret), id, body) },
      body,
      mayFollow: () => false,
      signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000),
    });
    // Only the status matters, so the body is discarded and any error in it ignored.
    await response.body?.cancel().catch(() => {});
    if (response.ok) return { recipient };
    if (response.status === 410) {
      // A 410 switches the webhook off, unless its address was changed during this attempt.
      await db()
        .update(webhooks)
        .set({ enabled: false })
        .where(and(eq(webhooks.id, webhook.id), eq(webhooks.url, recipient)));
      return { recipient, error: texts.notifications.webhook.gone, final: true };
    }
    const waitSeconds = retryAfterSeconds(response.headers.get("retry-after"));
    return { recipient, error: refusal(response.status), waitSeconds };
  } catch (error) {
    return { recipient, error: failure(error) };
  }
}
