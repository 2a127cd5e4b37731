import { test as base, expect } from "@playwright/test";
import { createWorkspace } from "./api";
import { startProvider } from "./provider";
import { type Server, startServer } from "./server";
import { startToolServer } from "./tool-server";

type Provider = Awaited<ReturnType<typeof startProvider>>;
type ToolServer = Awaited<ReturnType<typeof startToolServer>>;

type WorkerFixtures = {
  /** Settings over the defaults, for a whole file: `test.use({ serverEnv: { CAUCE_DEMO: "on" } })`. */
  serverEnv: Record<string, string>;
  server: Server;
  peers: { provider: Provider; toolServer: ToolServer };
};

type TestFixtures = {
  provider: Provider;
  toolServer: ToolServer;
  workspace: Awaited<ReturnType<typeof createWorkspace>>;
};

export const test = base.extend<TestFixtures, WorkerFixtures>({
  serverEnv: [{}, { scope: "worker", option: true }],

  peers: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const [provider, toolServer] = await Promise.all([startProvider(), startToolServer()]);
      await use({ provider, toolServer });
      await Promise.all([provider.close(), toolServer.close()]);
    },
    { scope: "worker" },
  ],

  server: [
    async ({ peers, serverEnv }, use) => {
      const provider = {
        OPENAI_BASE_URL: peers.provider.url,
        OPENAI_API_KEY: "key-for-tests",
        CAUCE_MODEL: "scripted",
      };
      const server = await startServer({ env: { ...provider, ...serverEnv } });
      await use(server);
      await server.stop();
    },
    { scope: "worker", timeout: 240_000 },
  ],

  // Both are reset afterwards too, since the next test may reach them through the server without asking for them.
  async provider({ peers }, use) {
    peers.provider.reset();
    await use(peers.provider);
    peers.provider.reset();
  },

  async toolServer({ peers }, use) {
    peers.toolServer.reset();
    await use(peers.toolServer);
    peers.toolServer.reset();
  },

  workspace: async ({ server }, use) => use(await createWorkspace(server.url)),

  async context({ context }, use) {
    const errors: string[] = [];
    context.on("weberror", (event) => errors.push(event.error().stack ?? String(event.error())));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) errors.push(message.text());
    });
    await use(context);
    expect(errors, "uncaught errors in the test's pages").toEqual([]);
  },
});

export { expect };
