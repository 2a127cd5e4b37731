import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import manifest from "@/package.json";

const packed = z.tuple([z.object({ files: z.array(z.object({ path: z.string() })) })]);

it("packs the sources, without the measurements or what building leaves among them", () => {
  const root = mkdtempSync(path.join(tmpdir(), "cauce-package-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const sources = ["lib/a.ts", "scripts/cli/main.ts"];
  const leftovers = [
    ".env",
    ".next/BUILD_ID",
    "lib/a.test.ts",
    "scripts/lab/bench/baseline/.next/BUILD_ID",
    "scripts/lab/eval.ts",
  ];
  for (const file of [...sources, ...leftovers]) {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), "1");
  }
  const { name, version, files } = manifest;
  writeFileSync(path.join(root, "package.json"), JSON.stringify({ name, version, files }));

  const report = execFileSync("npm", ["pack", "--dry-run", "--json"], { cwd: root, encoding: "utf8" });

  const paths = packed.parse(JSON.parse(report))[0].files.map((file) => file.path);
  expect(paths.sort()).toEqual([...sources, "package.json"].sort());
});
