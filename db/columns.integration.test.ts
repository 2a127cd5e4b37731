import { eq } from "drizzle-orm";
import { afterAll, beforeAll, expect, it } from "vitest";
import { type App, startApp } from "@/e2e/support/app";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { db } from "./client";
import { agents } from "./schema/agents";
import { workspaces } from "./schema/workspaces";

let app: App;
beforeAll(async () => {
  app = await startApp();
});
afterAll(() => app.stop());

it("reports health once migrated", async () => {
  expect((await fetch(`${app.url}/api/health`)).status).toBe(200);
});

it("stores any string, and keeps JSON exactly", async () => {
  const name = "a\0b\ud800";
  const draft = definitionSchema.parse({ name });
  await db().insert(workspaces).values({ id: "w", name, slug: "w" });
  await db().insert(agents).values({ id: "a", workspaceId: "w", name, draft, identitySecret: "" });

  const [row] = await db().select().from(agents).where(eq(agents.name, name));
  expect(row?.name).toBe("a\uFFFDb\uFFFD");
  expect(JSON.stringify(row?.draft)).toBe(JSON.stringify(draft));
});
