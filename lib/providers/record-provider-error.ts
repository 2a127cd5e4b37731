import { db } from "@/db/client";
import { providerErrors } from "@/db/schema/workspaces";

const MAX_LENGTH = 1000;

export async function recordProviderError(workspaceId: string, message: string): Promise<void> {
  const latest = { message: message.slice(0, MAX_LENGTH), at: new Date() };
  await db()
    .insert(providerErrors)
    .values({ workspaceId, ...latest })
    .onConflictDoUpdate({ target: providerErrors.workspaceId, set: latest });
}
