import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const exclude = ["node_modules/**", ".next*/**"];
// Several instances need PostgreSQL.
const integration = ["**/*.integration.test.ts", ...(process.env.TEST_DATABASE_URL ? ["**/*.postgres.test.ts"] : [])];
const patient = { testTimeout: 180_000, hookTimeout: 180_000 };

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    // By default one core is left to Vitest itself, which halves a small machine.
    maxWorkers: Math.min(availableParallelism(), 6),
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
