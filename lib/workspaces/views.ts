import { z } from "zod";
import { planNames } from "@/lib/definition/plans";
import { cardKinds } from "@/lib/protocol/parts";
import { MODEL_ROLES, PROFILES, PROVIDER_KINDS } from "@/lib/protocol/providers";
import { keyRoles, roles } from "@/lib/protocol/team";

// What the routes of accounts and workspaces answer.

const role = z.enum(roles);
const time = z.iso.datetime();
const named = z.object({ id: z.string(), name: z.string() });

export const workspaceSchema = named.extend({ plan: z.enum(planNames) });
export type Workspace = z.infer<typeof workspaceSchema>;

export const createdWorkspaceSchema = z.object({ id: z.string(), apiKey: z.string(), inviteUrl: z.url().optional() });
export type CreatedWorkspace = z.infer<typeof createdWorkspaceSchema>;

export const meSchema = z.object({
  user: named.extend({ email: z.string(), operator: z.boolean() }),
  workspace: workspaceSchema,
  role,
  simpleMode: z.boolean().describe("Agents open on the simple page."),
  workspaces: z.array(named),
});
export type Me = z.infer<typeof meSchema>;

/** `id` is the user's. */
export const memberSchema = named.extend({
  email: z.string(),
  role,
  teamIds: z.array(z.string()),
  limited: z.boolean().describe("Sees only their teams' conversations."),
  away: z.boolean().describe("Round-robin passes them over."),
});
export type Member = z.infer<typeof memberSchema>;

export const teamSchema = named.extend({
  formerNames: z.array(z.string()).describe("An agent that uses one of these still reaches the team."),
  memberIds: z.array(z.string()),
  roundRobin: z.boolean(),
  firstReplyMinutes: z.int().nullable(),
});
export type Team = z.infer<typeof teamSchema>;

export const invitationSchema = z.object({
  id: z.string(),
  email: z.string(),
  role,
  ...memberSchema.pick({ teamIds: true, limited: true }).shape,
  url: z.url(),
  expiresAt: time,
});
export type Invitation = z.infer<typeof invitationSchema>;

export const sentInvitationSchema = invitationSchema.extend({ delivery: z.enum(["sent", "failed", "off"]) });
export type SentInvitation = z.infer<typeof sentInvitationSchema>;

/** What the invited person sees. `account` tells whether they must create one, sign in, or only accept. */
export const invitationOfferSchema = z.object({
  workspace: z.string(),
  email: z.string(),
  role,
  account: z.enum(["new", "existing", "signed_in"]),
});
export type InvitationOffer = z.infer<typeof invitationOfferSchema>;

export const apiKeySchema = named.extend({
  role: z.enum(keyRoles),
  /** Null for the key that the operator got with the workspace. */
  owner: named.nullable(),
  start: z.string(),
  createdAt: time,
  lastUsedAt: time.nullable(),
});
export type ApiKey = z.infer<typeof apiKeySchema>;

export const createdApiKeySchema = apiKeySchema.extend({ key: z.string() });
export type CreatedApiKey = z.infer<typeof createdApiKeySchema>;

/** The page to which an authorization server sends the browser back. */
export const CONNECTED_PATH = "/connected";

/** An OAuth connection: one that a member signed in for has `url`, and a client's has the fields after it. */
const connectionSummarySchema = z.object({
  grant: z.enum(["authorization_code", "client_credentials"]),
  hasLapsed: z.boolean().describe("Its tools do not work until it is connected again."),
  scope: z.string().optional(),
  url: z.string().optional(),
  tokenUrl: z.string().optional(),
  clientId: z.string().optional(),
  audience: z.string().optional(),
});
export type Grant = z.infer<typeof connectionSummarySchema>["grant"];

export const secretSummarySchema = z.object({
  name: z.string(),
  origins: z.array(z.string()),
  connection: connectionSummarySchema.optional(),
});
export type SecretSummary = z.infer<typeof secretSummarySchema>;

export const usedSecretSchema = secretSummarySchema.extend({
  usedBy: z.array(named.extend({ isLive: z.boolean().describe("Its live version uses it, not only its draft.") })),
});
export type UsedSecret = z.infer<typeof usedSecretSchema>;

const serviceSchema = z.object({
  kind: z.enum(PROVIDER_KINDS).optional(),
  baseUrl: z.string().optional(),
  contextTokens: z.int().optional(),
  hasKey: z.boolean(),
});
export type ServiceView = z.infer<typeof serviceSchema>;

export const providerStatusSchema = z.object({
  source: z.enum(["workspace", "operator", "none"]),
  ...serviceSchema.shape,
  model: z.string().optional(),
  profile: z.enum(PROFILES).optional(),
  seesImages: z.boolean().optional(),
  reviewModel: z.string().optional(),
  embeddingModel: z.string().optional(),
  transcriptionModel: z.string().optional(),
  fallbackModel: z.string().optional(),
  services: z.partialRecord(z.enum(MODEL_ROLES), serviceSchema).optional(),
  failingReviews: z
    .object({ count: z.int(), message: z.string() })
    .optional()
    .describe("Present once three reviews in a row have failed or come late, until one works."),
  lastError: z.object({ message: z.string(), at: time }).optional(),
});
export type ProviderStatus = z.infer<typeof providerStatusSchema>;

/** `owners` holds their email addresses. */
export const listedWorkspaceSchema = workspaceSchema.extend({ owners: z.array(z.string()) });
export type ListedWorkspace = z.infer<typeof listedWorkspaceSchema>;

export const resetLinkSchema = z.object({ url: z.url() });
export type ResetLink = z.infer<typeof resetLinkSchema>;

export const usageSchema = z.object({
  plan: z.enum(planNames),
  limits: z.object({
    instructions: z.number().nullable(),
    cards: z.array(z.enum(cardKinds)).readonly(),
  }),
  /** `over` says what keeps the agent's draft from being published on this plan. */
  agents: z.array(named.extend({ instructions: z.number(), over: z.array(z.string()) })),
});
export type Usage = z.infer<typeof usageSchema>;

const priceSchema = z.number().min(0).max(1e9);

/** Per million tokens. */
export const pricesSchema = z.strictObject({
  currency: z
    .string()
    .regex(/^[A-Z]{3}$/)
    .describe("An ISO 4217 code, such as `USD`."),
  input: priceSchema.describe("Per million tokens, like the others."),
  cachedInput: priceSchema.nullable().default(null).describe("Null is the same as `input`."),
  output: priceSchema,
});
export type Prices = z.infer<typeof pricesSchema>;
