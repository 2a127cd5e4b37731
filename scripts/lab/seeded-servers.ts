import postgres, { type Sql } from "postgres";
import { type Api, ok, publishAgent } from "@/e2e/support/api";
import { startPostgres } from "@/e2e/support/local-postgres";
import { startServer } from "@/e2e/support/server";
import { createOwnedWorkspace } from "@/e2e/support/sign-in";
import { freshStorage } from "@/e2e/support/storage";
import type { Me } from "@/lib/workspaces/views";
import { ensureBuild } from "../build/ensure-build";

type Seed = (sql: Sql, owner: { workspaceId: string; agentId: string; userId: string }, size: number) => Promise<void>;

/** `api` is the owner's session. */
export type Seeded = { url: string; agentId: string; api: Api };

/** For each size, a production server on a database of its own that `seed` has filled. */
export async function withSeededServers(sizes: number[], seed: Seed, use: (servers: Seeded[]) => Promise<void>) {
  const cleanUps: (() => Promise<unknown>)[] = [];
  await ensureBuild();
  try {
    const database = await startPostgres();
    cleanUps.unshift(database.stop);
    const servers: Seeded[] = [];
    for (const size of sizes) {
      const storage = await freshStorage(database.url);
      cleanUps.unshift(storage.remove);
      const { url, stop } = await startServer({ storage });
      cleanUps.unshift(stop);
      const { id, api, owner } = await createOwnedWorkspace(url);
      const agentId = await publishAgent(api, { name: "Agent", prompt: "Help." });
      const { user } = await ok(owner.api.get<Me>("/me"));
      console.log(`Seeding ${size}…`);
      const sql = postgres(storage.env.DATABASE_URL, { max: 1 });
      await seed(sql, { workspaceId: id, agentId, userId: user.id }, size).finally(() => sql.end());
      servers.push({ url, agentId, api: owner.api });
    }
    await use(servers);
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}
