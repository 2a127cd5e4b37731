import fs from "node:fs";
import { expect, it, onTestFinished, vi } from "vitest";
import { closeDatabase, db, openDatabase } from "@/db/client";
import { counters } from "@/db/schema/counters";
import { freshStorage } from "@/e2e/support/storage";
import { addToCounters } from "./counters";

it("counts without waiting for the disk, and leaves later commits durable", async () => {
  const { env, remove } = await freshStorage("");
  await openDatabase({ dataDir: env.CAUCE_DATA_DIR });
  onTestFinished(() => closeDatabase().then(remove));
  await addToCounters(["one"], 2, 60);
  const sync = vi.spyOn(fs, "fsyncSync");
  onTestFinished(() => sync.mockRestore());

  expect(await addToCounters(["one", "other"], 3, 60)).toEqual([5, 3]);
  expect(sync).not.toHaveBeenCalled();
  await db().delete(counters);
  expect(sync).toHaveBeenCalled();
});
