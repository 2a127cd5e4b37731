import { apiKey } from "@better-auth/api-key";
import { betterAuth } from "better-auth";
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { organization } from "better-auth/plugins/organization";
import { db } from "@/db/client";
import { authAttempts, credentials, sessions, users, verifications } from "@/db/schema/accounts";
import { apiKeys, invitations, members, workspaces } from "@/db/schema/workspaces";
import { keyFor } from "@/lib/server/crypto";
import { ADDRESS_HEADER, languageOf } from "@/lib/server/http/request";
import { log } from "@/lib/server/log";
import { settings } from "@/lib/server/settings";
import { singleton } from "@/lib/server/singleton";
import { PASSWORD_LENGTH } from "../fields";
import { emailResetLink, RESET_LIFETIME_SECONDS } from "./reset-link";

const DAY_SECONDS = 24 * 60 * 60;
const attempts = { window: 60, max: 10 };
const inWorkspace = { fields: { organizationId: "workspaceId" } };

function createAuth() {
  const schema = {
    user: users,
    session: sessions,
    account: credentials,
    verification: verifications,
    rateLimit: authAttempts,
    organization: workspaces,
    member: members,
    invitation: invitations,
    apikey: apiKeys,
  };
  return betterAuth({
    baseURL: settings().url,
    secret: keyFor("sessions").toString("base64"),
    database: drizzleAdapter(db(), { provider: "pg", schema }),
    telemetry: { enabled: false },
    // It reports every wrong password or key as an error. Real failures are thrown, and logged with the request.
    logger: { log: (_level, message) => log().debug(message) },
    onAPIError: { throw: true },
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
      resetPasswordTokenExpiresIn: RESET_LIFETIME_SECONDS,
      // Not awaited: a slower answer would reveal that the address has an account.
      sendResetPassword: async ({ user, token }, request) =>
        void emailResetLink(user.email, token, request ? languageOf(request) : "en"),
    },
    rateLimit: {
      enabled: settings().rateLimit,
      storage: "database",
      customRules: { "/sign-in/email": attempts, "/change-password": attempts },
    },
    advanced: { cookiePrefix: "cauce", ipAddress: { ipAddressHeaders: [ADDRESS_HEADER] } },
    plugins: [
      organization({ allowUserToCreateOrganization: false, schema: { member: inWorkspace, invitation: inWorkspace } }),
      apiKey({
        references: "organization",
        rateLimit: { enabled: false },
        schema: { apikey: { fields: { referenceId: "workspaceId" } } },
      }),
    ],
  });
}

/** Its handler is not mounted: only the endpoints that `callAuth` is asked for can be reached. */
export const auth = () => singleton("auth", createAuth);
