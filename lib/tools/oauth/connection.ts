import { z } from "zod";

/** `renewAt` and `expiresAt` are in milliseconds, and absent when the server did not say how long the token lasts. */
const tokensSchema = z.object({
  access: z.string(),
  refresh: z.string().optional(),
  renewAt: z.number().optional(),
  expiresAt: z.number().optional(),
});
export type Tokens = z.infer<typeof tokensSchema>;

const shared = {
  tokenUrl: z.string(),
  clientId: z.string(),
  clientSecret: z.string().optional(),
  /** How the client proves who it is at `tokenUrl`, such as `client_secret_basic`. */
  authMethod: z.string(),
  scope: z.string().optional(),
  /** Absent before the first sign-in, and once the server has refused to renew them. */
  tokens: tokensSchema.optional(),
};

export const signedInSchema = z.object({
  ...shared,
  grant: z.literal("authorization_code"),
  /** The MCP server. */
  url: z.string(),
  resource: z.string(),
  issuer: z.string(),
  /** Cauce registered the client itself, rather than an admin entering it. */
  isRegistered: z.boolean(),
});
export type SignedIn = z.infer<typeof signedInSchema>;

const ownClientSchema = z.object({
  ...shared,
  grant: z.literal("client_credentials"),
  clientSecret: z.string(),
  audience: z.string().optional(),
});
export type OwnClient = z.infer<typeof ownClientSchema>;

/** All that it takes to get a fresh OAuth token for one secret. */
export const connectionSchema = z.discriminatedUnion("grant", [signedInSchema, ownClientSchema]);
export type Connection = z.infer<typeof connectionSchema>;

export const hasPassed = (time: number | undefined) => time !== undefined && time <= Date.now();

export const isRenewable = ({ grant, tokens }: Connection) =>
  grant === "client_credentials" || tokens?.refresh !== undefined;

/** Whether the connection can no longer be renewed, so that an admin must reconnect it. */
export const hasLapsed = (connection: Connection) =>
  !connection.tokens || (!isRenewable(connection) && hasPassed(connection.tokens.expiresAt));
