import { defineConfig } from "vitest/config";

const exclude = ["node_modules/**", ".next*/**"];
const patient = { testTimeout: 180_000, hookTimeout: 180_000 };

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["**/*.test.ts"],
          exclude: [...exclude, "**/*.integration.test.ts"],
          ...patient,
        },
      },
      { extends: true, test: { name: "integration", include: ["**/*.integration.test.ts"], exclude, ...patient } },
    ],
  },
});
