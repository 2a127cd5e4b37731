import { lt } from "drizzle-orm";
import { db } from "@/db/client";
import { sessions } from "@/db/schema/accounts";

/** better-auth deletes one only when its cookie comes back, and each holds a person's address and browser. */
export async function deleteExpiredSessions(): Promise<void> {
  await db().delete(sessions).where(lt(sessions.expiresAt, new Date()));
}
