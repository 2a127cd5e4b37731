import { and, eq, gt, lt } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { authorizations, members } from "@/db/schema/workspaces";
import { secretNameFor, unusedName } from "@/lib/definition/identifier";
import { texts } from "@/lib/language/texts";
import { decrypt, encrypt, randomToken } from "@/lib/platform/crypto";
import { AppError } from "@/lib/platform/errors";
import { credentialSchema, httpUrlSchema } from "@/lib/platform/fields";
import { settings } from "@/lib/platform/settings";
import { signedInSchema } from "@/lib/tools/oauth/connection";
import { prepareSignIn } from "@/lib/tools/oauth/prepare-sign-in";
import { exchangeCode } from "@/lib/tools/oauth/request-tokens";
import { errorCodeSchema } from "@/lib/tools/oauth/with-oauth-fetch";
import { type Admin, requireAdmin } from "@/lib/workspaces/actor";
import type { User } from "@/lib/workspaces/auth/session";
import { listSecrets } from "@/lib/workspaces/secrets/list-secrets";
import { addSecret, saveSecret, secretParamsSchema } from "@/lib/workspaces/secrets/save-secret";
import { CONNECTED_PATH, type SecretSummary } from "@/lib/workspaces/views";
import { connectionIn, findSecret } from "./stored-connection";
import { limitConnecting, scopeSchema } from "./try-client";

const LIFETIME_MS = 15 * 60_000;

export const authorizationSchema = z.object({
  url: httpUrlSchema.describe("The MCP server."),
  name: secretParamsSchema.shape.name.optional().describe("The secret to create or replace. Without it, a new one."),
  clientId: credentialSchema.optional().describe("For a server that does not let Cauce register by itself."),
  clientSecret: credentialSchema.optional(),
  scope: scopeSchema,
});
export type Authorization = z.infer<typeof authorizationSchema>;

/** What the authorization server put in the address that it sent the browser back to. */
export const callbackSchema = z.object({
  state: z.string().max(200),
  code: z.string().max(8000).optional(),
  iss: z.string().max(2000).optional(),
  error: errorCodeSchema.optional().catch(undefined),
});

const pendingSchema = z.object({
  name: z.string().optional(),
  connection: signedInSchema,
  codeVerifier: z.string(),
  redirectUri: z.string(),
});

const oldestValid = () => new Date(Date.now() - LIFETIME_MS);

/** Returns the page at which to sign in. `origin` is the dashboard's, where the browser has the member's cookie. */
export async function startAuthorization(admin: Admin, { name, ...input }: Authorization, origin: string | null) {
  const { workspaceId } = admin;
  const userId = admin.userId ?? admin.key?.ownerId;
  if (!userId) {
    throw new AppError("forbidden", texts.workspaces.connections.needsMember);
  }
  await limitConnecting(admin);
  const row = name ? await findSecret({ workspaceId, name }) : undefined;
  const stored = row && connectionIn(row);
  const previous = stored?.grant === "authorization_code" && stored.url === input.url ? stored : undefined;
  const state = randomToken();
  const redirectUri = ((admin.userId && origin) || settings().url) + CONNECTED_PATH;
  const { authorizationUrl, ...kept } = await prepareSignIn({ ...input, previous, state, redirectUri });

  const pending: z.infer<typeof pendingSchema> = { ...kept, name, redirectUri };
  await db().delete(authorizations).where(lt(authorizations.createdAt, oldestValid()));
  await db()
    .insert(authorizations)
    .values({ state, workspaceId, userId, pending: encrypt(JSON.stringify(pending)) });
  return { url: authorizationUrl };
}

/**
 * Uses up an OAuth `state`. It works once, for the member who started, while they may still configure that workspace.
 */
async function claim(user: User, state: string) {
  const { userId, createdAt } = authorizations;
  const [row] = await db()
    .delete(authorizations)
    .where(and(eq(authorizations.state, state), eq(userId, user.id), gt(createdAt, oldestValid())))
    .returning();
  const [member] = row
    ? await db()
        .select()
        .from(members)
        .where(and(eq(members.workspaceId, row.workspaceId), eq(members.userId, user.id)))
    : [];
  if (!row || !member) {
    throw new AppError("not_found", texts.workspaces.connections.expired);
  }
  const admin = requireAdmin({ workspaceId: row.workspaceId, role: member.role, name: user.name, userId: user.id });
  return { admin, ...pendingSchema.parse(JSON.parse(decrypt(row.pending))) };
}

export async function finishAuthorization(
  user: User,
  callback: z.infer<typeof callbackSchema>,
): Promise<SecretSummary> {
  const { state, code, iss, error = "access_denied" } = callback;
  const { admin, name, connection, ...proof } = await claim(user, state);
  // Guards against a mix-up attack: a code issued by another server must not be sent to this one.
  if (iss !== undefined && URL.parse(iss)?.origin !== new URL(connection.issuer).origin) {
    throw new AppError("invalid_request", texts.workspaces.connections.otherServer);
  }
  if (!code) {
    throw new AppError("invalid_request", texts.workspaces.connections.notGranted({ error }));
  }

  const value = await exchangeCode(connection, { ...proof, authorizationCode: code });
  const secret = { value, origins: [connection.url] };
  if (name) return saveSecret(admin, { ...secret, name });
  const base = secretNameFor("OAUTH", connection.url);
  const taken = (await listSecrets(admin)).map((one) => one.name);
  return addSecret(admin, { ...secret, name: unusedName(base, taken) });
}
