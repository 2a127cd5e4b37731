import { z } from "zod";
import { db } from "@/db/client";
import { secrets } from "@/db/schema/workspaces";
import { saying } from "@/lib/definition/schema/common";
import { encrypt } from "@/lib/server/crypto";
import type { Admin } from "../actor";
import { credentialSchema, httpUrlSchema } from "../fields";
import type { SecretSummary } from "../views";

export const secretParamsSchema = z.object({
  name: z.string().refine(
    (name) => /^[A-Za-z][A-Za-z0-9_]{0,63}$/.test(name),
    saying({
      en: "Use up to 64 letters, digits or underscores, starting with a letter, such as CRM_TOKEN.",
      es: "Usa hasta 64 letras sin acentos, números o guiones bajos, empezando por una letra, como CRM_TOKEN.",
    }),
  ),
});

/** Both are always required: otherwise someone who does not know the value could send it to a server of theirs. */
export const secretInputSchema = z.object({
  value: credentialSchema,
  origins: z
    .array(httpUrlSchema)
    .max(20)
    .refine(
      (origins) => origins.length > 0,
      saying({ en: "Enter at least one address.", es: "Escribe al menos una dirección." }),
    ),
});

export async function saveSecret(
  { workspaceId }: Admin,
  name: string,
  input: z.infer<typeof secretInputSchema>,
): Promise<SecretSummary> {
  const origins = [...new Set(input.origins.map((url) => new URL(url).origin))];
  const saved = { value: encrypt(input.value), origins, updatedAt: new Date() };
  await db()
    .insert(secrets)
    .values({ workspaceId, name, ...saved })
    .onConflictDoUpdate({ target: [secrets.workspaceId, secrets.name], set: saved });
  return { name, origins };
}
