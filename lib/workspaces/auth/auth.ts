import { betterAuth } from "better-auth";
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { organization } from "better-auth/plugins/organization";
import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { credentials, sessions, users, verifications } from "@/db/schema/accounts";
import { invitations, members, workspaces } from "@/db/schema/workspaces";
import { keyFor } from "@/lib/platform/crypto";
import { PASSWORD_LENGTH } from "@/lib/platform/fields";
import { ADDRESS_HEADER } from "@/lib/platform/http/request";
import { log } from "@/lib/platform/log";
import { settings } from "@/lib/platform/settings";
import { singleton } from "@/lib/platform/singleton";

const DAY_SECONDS = 24 * 60 * 60;
const inWorkspace = { fields: { organizationId: "workspaceId" } };

/**
 * Revokes all of a user's reset links. better-auth uses up only the one that was followed, and any other could still
 * take the account.
 */
export async function revokeResetLinks(userId: string): Promise<void> {
  await db().delete(verifications).where(eq(verifications.value, userId));
}

function createAuth() {
  const schema = {
    user: users,
    session: sessions,
    account: credentials,
    verification: verifications,
    organization: workspaces,
    member: members,
    invitation: invitations,
  };
  return betterAuth({
    baseURL: settings().url,
    secret: keyFor("sessions").toString("base64"),
    database: drizzleAdapter(db(), { provider: "pg", schema }),
    telemetry: { enabled: false },
    // better-auth logs every wrong password as an error, so its log is demoted. Real failures are thrown and logged
    // with the request.
    logger: { log: (_level, message) => log().debug(message) },
    user: { additionalFields: { operator: { type: "boolean", input: false } } },
    // A session is read where no cookie can be set, so it cannot be extended.
    session: { expiresIn: 30 * DAY_SECONDS, disableSessionRefresh: true },
    verification: { storeIdentifier: "hashed" },
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
      revokeSessionsOnPasswordReset: true,
      onPasswordReset: ({ user }) => revokeResetLinks(user.id),
    },
    advanced: { cookiePrefix: "cauce", ipAddress: { ipAddressHeaders: [ADDRESS_HEADER] } },
    plugins: [
      organization({ allowUserToCreateOrganization: false, schema: { member: inWorkspace, invitation: inWorkspace } }),
    ],
  });
}

/** better-auth's HTTP handler is not mounted, so its endpoints are reachable only through the services here. */
export const auth = () => singleton("auth", createAuth);
