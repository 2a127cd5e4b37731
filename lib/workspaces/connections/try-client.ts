import { z } from "zod";
import { AppError } from "@/lib/platform/errors";
import { credentialSchema, httpUrlSchema } from "@/lib/platform/fields";
import { enforceRateLimits } from "@/lib/platform/rate-limit";
import { connectClient } from "@/lib/tools/oauth/request-tokens";
import { Declined } from "@/lib/tools/oauth/with-oauth-fetch";
import type { Admin } from "@/lib/workspaces/actor";
import { secretInputSchema, secretParamsSchema } from "@/lib/workspaces/secrets/save-secret";

export const scopeSchema = z.string().trim().min(1).max(2000).optional().describe("Separated by spaces.");

export const clientInputSchema = z.object({
  tokenUrl: httpUrlSchema,
  clientId: credentialSchema,
  clientSecret: credentialSchema,
  scope: scopeSchema,
  audience: z.string().trim().max(2000).optional().describe("The API's identifier, for servers that ask for one."),
  origins: secretInputSchema.shape.origins,
});
export const newClientSchema = secretParamsSchema.extend(clientInputSchema.shape);

export const limitConnecting = ({ workspaceId }: Admin) =>
  enforceRateLimits([{ key: `connections:${workspaceId}`, perMinute: 30 }]);

/** The secret to store for an OAuth client, once the server has given it a token. */
export async function tryClient(admin: Admin, { name, origins, ...client }: z.infer<typeof newClientSchema>) {
  await limitConnecting(admin);
  const value = await connectClient(client).catch((error: AppError) => {
    const path = error instanceof Declined ? (error.reason === "invalid_scope" ? "scope" : "clientSecret") : "tokenUrl";
    throw new AppError(error.code, error.localized, { issues: [{ path, message: error.localized }] });
  });
  return { name, origins, value };
}
