import { eq } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { members, workspaces } from "@/db/schema/workspaces";
import { newId } from "@/lib/definition/new-id";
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

const alreadyUsed = () =>
  new AppError("conflict", {
    en: "The first owner already exists. Sign in instead.",
    es: "El primer propietario ya existe. Inicia sesión.",
  });

const emailTaken = {
  en: "That address already has an account. Use another.",
  es: "Ese correo ya tiene una cuenta. Usa otro.",
};

/** Answers with the new owner's session cookie. */
export async function createFirstOwner({ token, workspaceName, ...person }: z.infer<typeof firstOwnerSchema>) {
  if (!(await needsSetup())) throw alreadyUsed();
  const workspaceId = await ensureFirstWorkspace();
  if (!sameSecret(token, setupToken(workspaceId))) {
    throw new AppError("forbidden", {
      en: "This link is not valid. Open the whole link that the server printed when it started.",
      es: "Este enlace no es válido. Abre el enlace completo que mostró el servidor al arrancar.",
    });
  }

  const account = await newAccount({ ...person, operator: true });
  const created = await db().transaction(async (tx) => {
    if (!(await account.insert(tx))) return false;
    await tx.insert(members).values({ id: newId("member"), workspaceId, userId: account.id, role: "owner" });
    if (workspaceName) await tx.update(workspaces).set({ name: workspaceName }).where(eq(workspaces.id, workspaceId));
    return true;
  });
  if (created) return account.signIn();
  throw (await needsSetup()) ? invalid([{ path: "email", message: emailTaken }]) : alreadyUsed();
}
