import { parseArgs } from "node:util";
import { rotateSecret } from "@/lib/backup/rotation/rotate-secret";
import { secretFile } from "@/lib/platform/secret";
import { settings } from "@/lib/platform/settings";

/** Neither secret is an argument, which would stay in the shell's history and show in the list of processes. */
export async function runRotation(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { lost: { type: "boolean" }, revoke: { type: "boolean" } } });
  const toRedo = await rotateSecret(settings(), { ...values, oldSecret: process.env.CAUCE_OLD_SECRET || undefined });
  const place = settings().secret ? "CAUCE_SECRET" : secretFile(settings());
  console.log(`The database now uses the secret in ${place}. Start Cauce with it; the team must sign in again.`);
  for (const line of toRedo) console.log(`- ${line}`);
}
