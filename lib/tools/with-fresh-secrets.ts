import { isFields } from "@/lib/definition/fields";
import type { RemoteTool } from "@/lib/definition/schema/tool";
import { secretsIn } from "@/lib/definition/validation/request";
import { Refused } from "./mcp/with-server";
import type { Secret } from "./secret";

/** A tool's result, or an error. */
function isUnauthorized(outcome: unknown): boolean {
  if (outcome instanceof Error) return outcome.cause instanceof Refused && outcome.cause.status === 401;
  return isFields(outcome) && outcome.httpStatus === 401;
}

/**
 * Sends with a current token for each connection that the request names. A server can revoke a token at any time, and
 * its 401 means that it did nothing, so the request is then sent once more with a new one.
 */
export async function withFreshSecrets<Result>(
  request: Pick<RemoteTool, "url" | "headers">,
  stored: Secret[],
  send: (secrets: Secret[]) => Promise<Result>,
): Promise<Result> {
  if (!stored.some(({ freshen }) => freshen)) return send(stored);
  const named = secretsIn(request);
  const freshened = (secrets: Secret[], wasRejected: boolean) =>
    Promise.all(secrets.map((secret) => (named.includes(secret.name) && secret.freshen?.(wasRejected)) || secret));

  const secrets = await freshened(stored, false);
  const first = send(secrets);
  if (!(await first.then(isUnauthorized, isUnauthorized))) return first;
  const renewed = await freshened(secrets, true);
  return renewed.some(({ value }, index) => value !== secrets[index]?.value) ? send(renewed) : first;
}
