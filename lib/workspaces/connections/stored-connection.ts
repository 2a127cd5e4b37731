import { and, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { secrets } from "@/db/schema/workspaces";
import { decrypt } from "@/lib/platform/crypto";
import { type Connection, connectionSchema, hasLapsed } from "@/lib/tools/oauth/connection";
import type { SecretSummary } from "@/lib/workspaces/views";

export type SecretRow = typeof secrets.$inferSelect;
export type SecretKey = Pick<SecretRow, "workspaceId" | "name">;

export const isSecret = ({ workspaceId, name }: SecretKey) =>
  and(eq(secrets.workspaceId, workspaceId), eq(secrets.name, name));

export async function findSecret(key: SecretKey): Promise<SecretRow | undefined> {
  const [row] = await db().select().from(secrets).where(isSecret(key));
  return row;
}

export const connectionIn = ({ isConnection, value }: SecretRow): Connection | undefined =>
  isConnection ? connectionSchema.parse(JSON.parse(decrypt(value))) : undefined;

/** What may be shown of a secret. */
export function summaryOf(row: SecretRow): SecretSummary {
  const { name, origins } = row;
  const connection = connectionIn(row);
  if (!connection) return { name, origins };
  const shown =
    connection.grant === "authorization_code"
      ? { url: connection.url }
      : { tokenUrl: connection.tokenUrl, clientId: connection.clientId, audience: connection.audience };
  const { grant, scope } = connection;
  return { name, origins, connection: { grant, hasLapsed: hasLapsed(connection), scope, ...shown } };
}
