import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { expect, it } from "vitest";
import { readSettings } from "@/lib/platform/settings";
import { composeSettings } from "./compose-settings";

type Service = { env_file: object[]; environment: Record<string, string>; entrypoint: string[] };
const { services } = load(readFileSync("compose.yaml", "utf8")) as { services: { cauce: Service; postgres: Service } };

/** What the database's entrypoint would start it with. Compose turns `$$` into `$`. */
function databasePassword(raw: string): string {
  const script = String(services.postgres.entrypoint.at(-1))
    .replaceAll("$$", "$")
    .replace("exec docker-entrypoint.sh postgres", "printenv POSTGRES_PASSWORD");
  return String(execFileSync("bash", ["-c", script], { env: { ...process.env, POSTGRES_PASSWORD: raw } })).slice(0, -1);
}

it.each([
  ["pa$word#1/@?%41", "pa$word#1/@?%41"],
  ["'a $b #c'", "a $b #c"],
  ['"it\'s" # a comment', "it's"],
  ["abc # a comment", "abc"],
  ["ab'c ", "ab'c"],
])("gives both services the secret that %s stands for", (raw, meant) => {
  const { secret, databaseUrl = "" } = readSettings(composeSettings({ CAUCE_SECRET: raw, POSTGRES_PASSWORD: raw }));
  expect([secret, decodeURIComponent(new URL(databaseUrl).password), databasePassword(raw)]).toEqual([
    meant,
    meant,
    meant,
  ]);
});

it("leaves the database to .env, and never falls back on the embedded one", () => {
  for (const { env_file } of Object.values(services)) expect(env_file).toEqual([{ path: ".env", format: "raw" }]);
  const own = { POSTGRES_PASSWORD: "unused", DATABASE_URL: "postgres://me:p$w@db.example/shop" };
  expect(composeSettings({ ...own, ...services.cauce.environment }).DATABASE_URL).toBe(own.DATABASE_URL);
  expect(() => composeSettings({ DATABASE_URL: "" })).toThrow("Set POSTGRES_PASSWORD");
});
