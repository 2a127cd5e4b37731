import { expect, it } from "vitest";
import { readSettings } from "./settings";

it.each([
  "postgres://cauce:p%23ss@db:5432/cauce?sslmode=require",
  "postgresql://one:5432,two:5432/cauce",
  "postgres:///cauce?host=/run/postgresql&user=me@example.com",
])("takes the database URL %s", (DATABASE_URL) => {
  expect(readSettings({ DATABASE_URL }).databaseUrl).toBe(DATABASE_URL);
});

it.each(["#", "/", "?"])("refuses a raw %s in the database's password without printing it", (sign) => {
  const read = () => readSettings({ DATABASE_URL: `postgres://cauce:hunter${sign}2@db/cauce` });
  expect(read).toThrow(/percent-encoded.*DATABASE_URL/s);
  expect(read).not.toThrow("hunter");
});
