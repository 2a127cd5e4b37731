import { z } from "zod";
import { db } from "@/db/client";
import { secrets } from "@/db/schema/workspaces";
import { saying } from "@/lib/definition/schema/common";
import { texts } from "@/lib/language/texts";
import { encrypt } from "@/lib/platform/crypto";
import { AppError, notFound } from "@/lib/platform/errors";
import { credentialSchema, httpUrlSchema } from "@/lib/platform/fields";
import type { Connection } from "@/lib/tools/oauth/connection";
import type { Admin } from "@/lib/workspaces/actor";
import { isSecret, type SecretRow, summaryOf } from "@/lib/workspaces/connections/stored-connection";
import type { SecretSummary } from "@/lib/workspaces/views";

export const secretParamsSchema = z.object({
  name: z.string().refine((name) => /^[A-Za-z][A-Za-z0-9_]{0,63}$/.test(name), saying(texts.workspaces.secrets.name)),
});

/** The value is required with the origins, or someone who does not know it could redirect it to their own server. */
export const secretInputSchema = z.object({
  value: credentialSchema,
  origins: z
    .array(httpUrlSchema)
    .max(20)
    .refine((origins) => origins.length > 0, saying(texts.workspaces.secrets.noAddress)),
});

export const newSecretSchema = secretParamsSchema.extend(secretInputSchema.shape);

type Input = { name: string; value: string | Connection; origins: string[] };

function toRow({ workspaceId }: Admin, { name, value, origins }: Input): SecretRow {
  const distinct = new Set(origins.map((url) => new URL(url).origin));
  const isConnection = typeof value !== "string";
  const sealed = encrypt(isConnection ? JSON.stringify(value) : value);
  return {
    workspaceId,
    name,
    value: sealed,
    origins: [...distinct],
    isConnection,
    renewingUntil: null,
    updatedAt: new Date(),
  };
}

/** Refuses a name in use, because a value that is overwritten cannot be recovered. */
export async function addSecret(admin: Admin, input: Input): Promise<SecretSummary> {
  const [added] = await db().insert(secrets).values(toRow(admin, input)).onConflictDoNothing().returning();
  if (added) return summaryOf(added);
  const message = texts.workspaces.secrets.nameTaken({ name: input.name });
  throw new AppError("conflict", message, { issues: [{ path: "name", message }] });
}

export async function saveSecret(admin: Admin, input: Input): Promise<SecretSummary> {
  const row = toRow(admin, input);
  await db()
    .insert(secrets)
    .values(row)
    .onConflictDoUpdate({ target: [secrets.workspaceId, secrets.name], set: row });
  return summaryOf(row);
}

export async function deleteSecret({ workspaceId }: Admin, name: string): Promise<void> {
  const deleted = await db().delete(secrets).where(isSecret({ workspaceId, name })).returning({ name: secrets.name });
  if (!deleted.length) throw notFound(texts.workspaces.theSecret);
}
