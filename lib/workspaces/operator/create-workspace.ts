import { eq } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { workspaces } from "@/db/schema/workspaces";
import { newId } from "@/lib/definition/new-id";
import type { PlanName } from "@/lib/definition/plans";
import { planNames } from "@/lib/definition/plans";
import type { Language } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { notFound } from "@/lib/platform/errors";
import { displayNameSchema, emailSchema } from "@/lib/platform/fields";
import { insertApiKey } from "@/lib/workspaces/api-keys/insert-api-key";
import { emailInvitation } from "@/lib/workspaces/invitations/email-invitation";
import { insertInvitation } from "@/lib/workspaces/invitations/insert-invitation";
import { invite } from "@/lib/workspaces/invitations/invite";
import type { CreatedWorkspace, Workspace } from "@/lib/workspaces/views";

export const newWorkspaceSchema = z.object({
  name: displayNameSchema,
  plan: z.enum(planNames).default("enterprise"),
  ownerEmail: emailSchema.optional(),
});

export async function createWorkspace(
  { name, plan, ownerEmail }: z.infer<typeof newWorkspaceSchema>,
  language: Language,
): Promise<CreatedWorkspace> {
  const id = newId("ws");
  const { key, invitation } = await db().transaction(async (tx) => {
    await tx.insert(workspaces).values({ id, name, plan, slug: id });
    const { key } = await insertApiKey(tx, id, texts.workspaces.apiKeys.firstName[language]);
    if (!ownerEmail) return { key };
    const owner = { workspaceId: id, email: ownerEmail, role: "owner", inviterId: null } as const;
    return { key, invitation: await insertInvitation(tx, owner) };
  });
  if (invitation) await emailInvitation(invitation, name, language);
  return { id, apiKey: key, inviteUrl: invitation?.url };
}

/** For a workspace whose first invitation expired, or whose owner has left the business. */
export function inviteOwner(workspaceId: string, email: string, language: Language) {
  return invite({ workspaceId, role: "owner", name: "operator" }, { email, role: "owner" }, language);
}

export async function setPlan(id: string, plan: PlanName): Promise<Workspace> {
  const [row] = await db().update(workspaces).set({ plan }).where(eq(workspaces.id, id)).returning();
  if (!row) throw notFound(texts.workspaces.theWorkspace);
  return { id, name: row.name, plan };
}
