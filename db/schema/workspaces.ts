import { boolean, foreignKey, index, integer, pgTable, primaryKey, unique } from "drizzle-orm/pg-core";
import type { PlanName } from "@/lib/definition/plans";
import type { ModelRole, Profile, ProviderKind } from "@/lib/protocol/providers";
import type { KeyRole, Role } from "@/lib/protocol/team";
import { createdAt, encrypted, json, text, time } from "../columns";
import { userId } from "./accounts";

/** Also better-auth's organization. */
export const workspaces = pgTable("workspaces", {
  id: text().primaryKey(),
  name: text().notNull(),
  slug: text().notNull().unique(),
  logo: text(),
  metadata: text(),
  plan: text().$type<PlanName>().notNull().default("enterprise"),
  createdAt: createdAt(),
});

const workspaceId = () =>
  text()
    .notNull()
    .references(() => workspaces.id, { onDelete: "cascade" });

export const members = pgTable(
  "members",
  {
    id: text().primaryKey(),
    workspaceId: workspaceId(),
    userId: userId(),
    role: text().$type<Role>().notNull(),
    /** Sees only their teams' conversations. Never true of an owner or an admin. */
    limited: boolean().notNull().default(false),
    /** Round-robin passes them over. */
    away: boolean().notNull().default(false),
    /** Agents open on the simple page for them. */
    simpleMode: boolean().notNull().default(false),
    createdAt: createdAt(),
  },
  (table) => [unique("members_once").on(table.workspaceId, table.userId), index().on(table.userId)],
);

export const teams = pgTable(
  "teams",
  {
    id: text().primaryKey(),
    workspaceId: workspaceId(),
    name: text().notNull(),
    /** Published versions cannot be edited, so a team still answers to the names that it had. */
    formerNames: json().$type<string[]>().notNull().default([]),
    roundRobin: boolean().notNull().default(false),
    /** Overrides the agent's target. */
    firstReplyMinutes: integer(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.workspaceId)],
);

export const teamMembers = pgTable(
  "team_members",
  {
    teamId: text()
      .notNull()
      .references(() => teams.id, { onDelete: "cascade" }),
    workspaceId: text().notNull(),
    userId: text().notNull(),
    /** Round-robin picks the lowest, which then becomes the highest. */
    turn: integer().notNull().default(0),
  },
  (table) => [
    primaryKey({ columns: [table.teamId, table.userId] }),
    index().on(table.workspaceId, table.userId),
    foreignKey({
      name: "team_members_member_fk",
      columns: [table.workspaceId, table.userId],
      foreignColumns: [members.workspaceId, members.userId],
    }).onDelete("cascade"),
  ],
);

export const invitations = pgTable(
  "invitations",
  {
    /** Unguessable: it is the link's secret. */
    id: text().primaryKey(),
    workspaceId: workspaceId(),
    email: text().notNull(),
    role: text().$type<Role>().notNull(),
    /** What the member starts with, so that a limited one never sees everything first. */
    teamIds: json().$type<string[]>().notNull().default([]),
    limited: boolean().notNull().default(false),
    status: text().notNull().default("pending"),
    /** The user's id or the API key's. Empty when the operator invited. */
    inviterId: text(),
    expiresAt: time().notNull(),
    createdAt: createdAt(),
  },
  (table) => [unique("invitations_once").on(table.workspaceId, table.email)],
);

export const apiKeys = pgTable(
  "api_keys",
  {
    id: text().primaryKey(),
    workspaceId: workspaceId(),
    name: text().notNull(),
    /** A hash of the key, which is itself never stored. */
    key: text().notNull().unique(),
    /** The first characters, to tell keys apart. */
    start: text().notNull(),
    /** The member who made it. Null for the key that the operator got with the workspace. */
    ownerId: text(),
    role: text().$type<KeyRole>().notNull().default("admin"),
    lastRequest: time(),
    createdAt: createdAt(),
  },
  (table) => [
    index().on(table.workspaceId),
    // However its owner leaves the workspace, the key goes with them.
    foreignKey({
      name: "api_keys_owner_fk",
      columns: [table.workspaceId, table.ownerId],
      foreignColumns: [members.workspaceId, members.userId],
    }).onDelete("cascade"),
  ],
);

export const secrets = pgTable(
  "secrets",
  {
    workspaceId: workspaceId(),
    name: text().notNull(),
    value: encrypted().notNull(),
    origins: json().$type<string[]>().notNull(),
    /** The value is then an OAuth connection as JSON, and tools get its access token. */
    isConnection: boolean().notNull().default(false),
    /** The lease of the instance that is renewing the connection's token. */
    renewingUntil: time(),
    updatedAt: createdAt(),
  },
  (table) => [primaryKey({ columns: [table.workspaceId, table.name] })],
);

/** Sign-ins to MCP servers that a member has started and not yet finished. */
export const authorizations = pgTable("authorizations", {
  state: text().primaryKey(),
  workspaceId: workspaceId(),
  userId: userId(),
  pending: encrypted().notNull(),
  createdAt: createdAt(),
});

const service = () => ({
  kind: text().$type<ProviderKind>().notNull().default("openai"),
  baseUrl: text(),
  apiKey: encrypted(),
  contextTokens: integer(),
});

export const providers = pgTable("providers", {
  workspaceId: workspaceId().primaryKey(),
  ...service(),
  model: text().notNull(),
  profile: text().$type<Profile>().notNull().default("standard"),
  reviewModel: text(),
  embeddingModel: text(),
  fallbackModel: text(),
  /** In these two, null is the kind's default. An empty name is no model. */
  transcriptionModel: text(),
  seesImages: boolean(),
});

/** Where a role's model is, when that is not the provider's own service. */
export const providerServices = pgTable(
  "provider_services",
  {
    workspaceId: text()
      .notNull()
      .references(() => providers.workspaceId, { onDelete: "cascade" }),
    role: text().$type<ModelRole>().notNull(),
    ...service(),
  },
  (table) => [primaryKey({ columns: [table.workspaceId, table.role] })],
);

/** The reviews that have failed since the last one that worked, and the latest reason. */
export const reviewFailures = pgTable("review_failures", {
  workspaceId: workspaceId().primaryKey(),
  count: integer().notNull(),
  message: text().notNull(),
});

/**
 * A workspace's latest provider error. It is not in `providers`, since a workspace that uses the operator's has no row
 * there.
 */
export const providerErrors = pgTable("provider_errors", {
  workspaceId: workspaceId().primaryKey(),
  message: text().notNull(),
  at: createdAt(),
});
