import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { somePort } from "@/e2e/support/http";
import { freshStorage } from "@/e2e/support/storage";
import { openEmbedded } from "./embedded";
import { openPostgres } from "./postgres";

it("says what to do with a damaged embedded database, and lets go of its folder", async () => {
  const { env, remove } = await freshStorage("");
  onTestFinished(remove);
  writeFileSync(path.join(env.CAUCE_DATA_DIR, "database/global/pg_control"), "damaged");
  await expect(openEmbedded(env.CAUCE_DATA_DIR)).rejects.toThrow("move that folder aside");
  await expect(openEmbedded(env.CAUCE_DATA_DIR)).rejects.toThrow("move that folder aside");
});

it("names the setting when PostgreSQL does not answer", async () => {
  const url = `postgres://127.0.0.1:${await somePort()}/cauce`;
  await expect(openPostgres(url)).rejects.toThrow(/ECONNREFUSED.*DATABASE_URL/);
});
