import { z } from "zod";
import { db } from "@/db/client";
import { agents } from "@/db/schema/agents";
import { decrypt, encrypt, randomToken } from "@/lib/platform/crypto";
import type { Admin } from "@/lib/workspaces/actor";
import { foundAgent, loadAgent, ownAgent } from "./load-agent";

export const identitySecretSchema = z.object({ secret: z.string() });
export type IdentitySecret = z.infer<typeof identitySecretSchema>;

/** What the host's server signs its customers' identities with. */
export async function readIdentitySecret(admin: Admin, agentId: string): Promise<IdentitySecret> {
  return { secret: decrypt((await loadAgent(admin, agentId)).identitySecret) };
}

export async function rotateIdentitySecret(admin: Admin, agentId: string): Promise<IdentitySecret> {
  const secret = randomToken();
  const update = db()
    .update(agents)
    .set({ identitySecret: encrypt(secret) });
  foundAgent(await update.where(ownAgent(admin, agentId)).returning({ id: agents.id }));
  return { secret };
}
