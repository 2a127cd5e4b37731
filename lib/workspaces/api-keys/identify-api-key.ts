import { AppError } from "@/lib/server/errors";
import { checkHealth } from "@/lib/server/health";
import type { Admin } from "../actor";
import { auth } from "../auth/auth";

export async function identifyApiKey(key: string): Promise<Admin> {
  const found = (await auth().api.verifyApiKey({ body: { key } })).key;
  if (found) return { workspaceId: found.referenceId, role: "admin", name: found.name ?? found.id };
  // better-auth calls a key invalid when the database is down, too.
  await checkHealth();
  throw new AppError("unauthorized", {
    en: "The API key is not valid. It may have been revoked.",
    es: "La clave de API no es válida. Puede que se haya revocado.",
  });
}
