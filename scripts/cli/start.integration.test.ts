import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";
import { listen } from "@/e2e/support/http";
import { startServer } from "@/e2e/support/server";
import { freshStorage } from "@/e2e/support/storage";

it("says which setting to change when it cannot start", async () => {
  const other = await listen(() => {});
  onTestFinished(other.close);
  const taken = `Port ${other.port} is already in use. Stop the program that uses it, or set another PORT`;
  await expect(startServer({ env: { PORT: String(other.port) } })).rejects.toThrow(taken);
  await expect(startServer({ env: { PORT: "eighty" } })).rejects.toThrow(/code 1:\s+Cauce could not start.*at PORT/s);
});

it("refuses to start with another secret than the database's, until `cauce rotate-secret` has run", async () => {
  const storage = await freshStorage();
  onTestFinished(storage.remove);
  const args = ["scripts/cli/cauce.js"];
  const start = async (secret: string) => (await startServer({ storage, args, env: { CAUCE_SECRET: secret } })).stop();
  await start("first");
  await expect(start("second")).rejects.toThrow(/code 1:.*CAUCE_SECRET is not the secret.*rotate-secret/s);

  const env = { ...process.env, ...storage.env, CAUCE_SECRET: "second", CAUCE_OLD_SECRET: "first" };
  await promisify(execFile)(process.execPath, ["--liftoff-only", ...args, "rotate-secret"], { env });
  await start("second");
});
