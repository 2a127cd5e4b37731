import { sql } from "drizzle-orm";
import { expect, it } from "vitest";
import { connection, db } from "@/db/client";
import { versions } from "@/db/schema/agents";
import { revisions } from "@/db/schema/knowledge";
import { testCases } from "@/db/schema/testing";
import { openFreshDatabase } from "@/e2e/support/fresh-database";
import { demoCases } from "@/lib/demo/cases";
import { loadDemo } from "@/lib/demo/clinic";
import { languages } from "@/lib/language/languages";
import { setUp } from "./set-up";

await openFreshDatabase({ CAUCE_DEMO: "on" });

it("sets up an empty database once when several start together", async () => {
  const starts = await Promise.allSettled(Array.from({ length: 6 }, setUp));
  await Promise.all(starts.map((start) => start.status === "fulfilled" && start.value()));
  expect(starts.filter(({ status }) => status === "rejected")).toEqual([]);
  expect(await db().$count(versions)).toBe(languages.length);
  expect(await db().$count(revisions)).toBe(languages.length);
  expect(await db().$count(testCases)).toBe((await Promise.all(languages.map(loadDemo))).flatMap(demoCases).length);
});

it("lets the next one in after a start that failed", async () => {
  const { exclusively } = connection();
  await expect(exclusively(() => db().execute(sql`select 1 / 0`))).rejects.toThrow("1 / 0");
  expect(await exclusively(async () => "next")).toBe("next");
});
