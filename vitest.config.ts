import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

// Several instances need PostgreSQL.
const integration = ["**/*.integration.test.ts", ...(process.env.TEST_DATABASE_URL ? ["**/*.postgres.test.ts"] : [])];

const project = (name: string, include: string[], exclude: string[] = []) => ({
  extends: true as const,
  test: { name, include, exclude: ["node_modules/**", ".next*/**", "dist/**", ...exclude] },
});

/** Vitest starts with the largest files, and these small ones would then keep one worker busy after the rest had ended. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isLong = ({ moduleId }: TestSpecification) =>
      Number(/-property\.|\.postgres\.|\/start\.|\/release\./.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    // One more than the cores, since several files spend their time waiting for a lease or a retry.
    maxWorkers: Math.min(availableParallelism() + 1, 6),
    experimental: { fsModuleCache: true },
    isolate: false,
    sequence: { sequencer: LongestFirst },
    // Fewer collections, and no optimising of the embedded database's WebAssembly for a few seconds of use.
    execArgv: ["--max-semi-space-size=64", "--liftoff-only"],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // The default second is too short on a busy machine. Only a failing test waits this long.
    expect: { poll: { timeout: 30_000 } },
    silent: "passed-only",
    setupFiles: ["e2e/support/fresh-process.ts"],
    projects: [
      project("unit", ["**/*.test.ts"], ["**/*.{integration,postgres}.test.ts"]),
      project("integration", integration),
    ],
  },
});
