import { createHmac } from "node:crypto";
import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { keyFor } from "@/lib/platform/crypto";
import { settings } from "@/lib/platform/settings";
import { ensureFirstWorkspace } from "@/lib/workspaces/ensure-first-workspace";

export const needsSetup = async () => (await db().$count(users, eq(users.operator, true))) === 0;

/** Derived rather than stored, so that every instance and every restart prints the same link. */
export const setupToken = (firstWorkspaceId: string) =>
  createHmac("sha256", keyFor("setup")).update(firstWorkspaceId).digest("base64url");

/** Nothing once the first owner exists. */
export async function setupLink(): Promise<string | undefined> {
  if (!(await needsSetup())) return undefined;
  return `${settings().url}/setup?token=${setupToken(await ensureFirstWorkspace())}`;
}

export async function printSetupLink(): Promise<void> {
  const link = await setupLink();
  if (link) console.log(`Create the first owner: ${link}`);
}
