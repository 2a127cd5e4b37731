import { expect, it, onTestFinished } from "vitest";
import { listen } from "@/e2e/support/http";
import { startServer } from "@/e2e/support/server";

it("says which setting to change when it cannot start", async () => {
  const other = await listen(() => {});
  onTestFinished(other.close);
  const taken = `Port ${other.port} is already in use. Stop the program that uses it, or set another PORT`;
  await expect(startServer({ env: { PORT: String(other.port) } })).rejects.toThrow(taken);
  await expect(startServer({ env: { PORT: "eighty" } })).rejects.toThrow(/code 1:\s+Cauce could not start.*at PORT/s);
});
