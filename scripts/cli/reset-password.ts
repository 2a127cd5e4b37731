import { closeDatabase, openDatabase } from "@/db/client";
import { requireData } from "@/db/storage";
import { settings } from "@/lib/platform/settings";
import { createResetLink } from "@/lib/workspaces/auth/passwords";

/** A link rather than a password, which would stay in the shell's history. */
export async function printResetLink(email: string): Promise<void> {
  requireData(settings());
  await openDatabase(settings());
  const { url } = await createResetLink(email.trim().toLowerCase()).finally(closeDatabase);
  console.log(`With Cauce running, open this link within an hour:\n${url}`);
}
