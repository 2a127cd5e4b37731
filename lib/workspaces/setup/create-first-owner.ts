import { eq } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { members, workspaces } from "@/db/schema/workspaces";
import { newId } from "@/lib/definition/new-id";
import { texts } from "@/lib/language/texts";
import { sameSecret } from "@/lib/platform/crypto";
import { AppError, invalid } from "@/lib/platform/errors";
import { displayNameSchema, emailSchema, newPasswordSchema } from "@/lib/platform/fields";
import { newAccount } from "@/lib/workspaces/auth/new-account";
import { ensureFirstWorkspace } from "@/lib/workspaces/ensure-first-workspace";
import { needsSetup, setupToken } from "./setup-link";

export const firstOwnerSchema = z.object({
  token: z.string().max(200),
  name: displayNameSchema,
  email: emailSchema,
  password: newPasswordSchema,
  workspaceName: displayNameSchema.optional(),
});

const alreadyUsed = () => new AppError("conflict", texts.workspaces.setup.done);

/** Answers with the new owner's session cookie. */
export async function createFirstOwner({ token, workspaceName, ...person }: z.infer<typeof firstOwnerSchema>) {
  if (!(await needsSetup())) throw alreadyUsed();
  const workspaceId = await ensureFirstWorkspace();
  if (!sameSecret(token, setupToken(workspaceId))) {
    throw new AppError("forbidden", texts.workspaces.setup.badLink);
  }

  const account = await newAccount({ ...person, operator: true });
  const created = await db().transaction(async (tx) => {
    if (!(await account.insert(tx))) return false;
    await tx.insert(members).values({ id: newId("member"), workspaceId, userId: account.id, role: "owner" });
    if (workspaceName) await tx.update(workspaces).set({ name: workspaceName }).where(eq(workspaces.id, workspaceId));
    return true;
  });
  if (created) return account.signIn();
  throw (await needsSetup()) ? invalid([{ path: "email", message: texts.workspaces.setup.emailTaken }]) : alreadyUsed();
}
