import { sql } from "drizzle-orm";
import { afterAll, beforeAll, expect, it } from "vitest";
import { closeDatabase, connection, db, openDatabase } from "@/db/client";
import { versions } from "@/db/schema/agents";
import { revisions } from "@/db/schema/knowledge";
import { freshStorage } from "@/e2e/support/storage";
import { languages } from "@/lib/protocol/language";
import { setUp } from "./set-up";
import { settings } from "./settings";

let storage: Awaited<ReturnType<typeof freshStorage>>;
beforeAll(async () => {
  storage = await freshStorage();
  Object.assign(process.env, storage.env, { CAUCE_DEMO: "on" });
  await openDatabase(settings());
});
afterAll(() => closeDatabase().then(storage.remove));

it("sets up an empty database once when several start together", async () => {
  const starts = await Promise.allSettled(Array.from({ length: 6 }, setUp));
  await Promise.all(starts.map((start) => start.status === "fulfilled" && start.value()));
  expect(starts.filter(({ status }) => status === "rejected")).toEqual([]);
  expect(await db().$count(versions)).toBe(languages.length);
  expect(await db().$count(revisions)).toBe(languages.length);
});

it("lets the next one in after a start that failed", async () => {
  const { exclusively } = connection();
  await expect(exclusively(() => db().execute(sql`select 1 / 0`))).rejects.toThrow("1 / 0");
  expect(await exclusively(async () => "next")).toBe("next");
});
