import { errors, jwtVerify, SignJWT } from "jose";
import { z } from "zod";
import { texts } from "@/lib/language/texts";
import { keyFor } from "@/lib/platform/crypto";
import { AppError } from "@/lib/platform/errors";
import { retiredKeysFor } from "@/lib/platform/retired-keys";

const claimsSchema = z.object({
  agentId: z.string(),
  customerId: z.string(),
  test: z.boolean(),
  user: z.record(z.string(), z.unknown()).optional(),
  /**
   * Set in an emailed link's token. It opens one conversation, for as long as that conversation has this email address.
   */
  link: z.object({ conversationId: z.string(), email: z.string() }).optional(),
});

export type CustomerClaims = z.infer<typeof claimsSchema>;

export const LINK_DAYS = 7;

const key = () => keyFor("customer-token");

/** An anonymous visitor has nothing but the token, so it lasts. The others can ask for a new one. */
export function signCustomerToken(claims: CustomerClaims): Promise<string> {
  const lifetime = claims.link ? `${LINK_DAYS}d` : claims.user || claims.test ? "12h" : "1y";
  return new SignJWT(claims).setProtectedHeader({ alg: "HS256" }).setExpirationTime(lifetime).sign(key());
}

/**
 * Which tokens a retired secret may still verify. Anyone who has it could forge tokens, so only those with an
 * unguessable id qualify.
 */
const outlivesRotation = ({ customerId, user, test, link }: CustomerClaims) =>
  !user && !test && (link !== undefined || customerId.startsWith("visitor_"));

const verify = (token: string, signingKey: Buffer) =>
  jwtVerify(token, signingKey, { algorithms: ["HS256"] }).then(({ payload }) => claimsSchema.parse(payload));

export function readCustomerToken(token = ""): Promise<CustomerClaims> {
  return verify(token, key()).catch(async (cause) => {
    const otherKey = cause instanceof errors.JWSSignatureVerificationFailed;
    for (const retired of otherKey ? await retiredKeysFor("customer-token") : []) {
      const claims = await verify(token, retired).catch(() => undefined);
      if (claims && outlivesRotation(claims)) return claims;
    }
    const message = texts.conversations.badToken;
    throw new AppError("unauthorized", message, { cause });
  });
}
