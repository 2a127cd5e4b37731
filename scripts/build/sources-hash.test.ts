import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { sourcesHash } from "./sources-hash";

it("changes with what is built, and with nothing else", () => {
  const root = mkdtempSync(path.join(tmpdir(), "cauce-sources-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const at = (file: string) => path.join(root, file);
  mkdirSync(at("lib/deep"), { recursive: true });
  writeFileSync(at("lib/deep/a.ts"), "1");
  const first = sourcesHash(root);

  for (const file of ["lib/deep/a.ts", "lib/deep/a.test.ts", "README.md", ".env"]) writeFileSync(at(file), "1");
  expect(sourcesHash(root)).toBe(first);

  writeFileSync(at("lib/deep/a.ts"), "2");
  const edited = sourcesHash(root);
  renameSync(at("lib/deep/a.ts"), at("lib/deep/b.ts"));
  expect(new Set([first, edited, sourcesHash(root)]).size).toBe(3);
});
