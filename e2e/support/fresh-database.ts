import { afterAll } from "vitest";
import { closeDatabase, openDatabase } from "@/db/client";
import { settings } from "@/lib/platform/settings";
import { freshStorage } from "./storage";

/** A migrated database for one test file, with nothing started on it. */
export async function openFreshDatabase(env: Record<string, string> = {}): Promise<void> {
  const storage = await freshStorage();
  Object.assign(process.env, storage.env, env);
  await openDatabase(settings());
  afterAll(() => closeDatabase().then(storage.remove));
}
