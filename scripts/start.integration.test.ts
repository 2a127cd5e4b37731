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

it("starts through the cauce command", async () => {
  const server = await startServer({ args: ["scripts/cli/cauce.js"] });
  onTestFinished(server.stop);
  expect((await fetch(`${server.url}/api/health`)).status).toBe(200);
});

it("says so when it starts with another secret than the database's", async () => {
  const storage = await freshStorage();
  const start = async (secret: string) => {
    const server = await startServer({ storage, env: { CAUCE_SECRET: secret } });
    await server.stop();
    return server.output();
  };
  onTestFinished(storage.remove);
  expect(await start("first")).not.toContain("CAUCE_SECRET");
  expect(await start("second")).toContain("CAUCE_SECRET is not the one");
});
