import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// Several instances need PostgreSQL.
const integration = ["**/*.integration.test.ts", ...(process.env.TEST_DATABASE_URL ? ["**/*.postgres.test.ts"] : [])];

const project = (name: string, include: string[], exclude: string[] = []) => ({
  extends: true as const,
  test: { name, include, exclude: ["node_modules/**", ".next*/**", ...exclude] },
});

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    // One more than the cores, since several files spend their time waiting for a lease or a retry.
    maxWorkers: Math.min(availableParallelism() + 1, 6),
    experimental: { fsModuleCache: true },
    isolate: false,
    // Fewer collections, and no optimising of the embedded database's WebAssembly for a few seconds of use.
    execArgv: ["--max-semi-space-size=64", "--liftoff-only"],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    silent: "passed-only",
    setupFiles: ["e2e/support/fresh-process.ts"],
    projects: [
      project("unit", ["**/*.test.ts"], ["**/*.{integration,postgres}.test.ts"]),
      project("integration", integration),
    ],
  },
});
