import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const exclude = ["node_modules/**", ".next*/**"];
// Several instances need PostgreSQL.
const integration = ["**/*.integration.test.ts", ...(process.env.TEST_DATABASE_URL ? ["**/*.postgres.test.ts"] : [])];
const patient = { testTimeout: 180_000, hookTimeout: 180_000 };

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    // One more than the cores, since several files spend their time waiting for a lease or a retry.
    maxWorkers: Math.min(availableParallelism() + 1, 6),
    experimental: { fsModuleCache: true },
    isolate: false,
    silent: "passed-only",
    setupFiles: ["e2e/support/fresh-process.ts"],
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["**/*.test.ts"],
          exclude: [...exclude, "**/*.{integration,postgres}.test.ts"],
          ...patient,
        },
      },
      { extends: true, test: { name: "integration", include: integration, exclude, ...patient } },
    ],
  },
});
