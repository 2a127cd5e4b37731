import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { copyOut } from "./enter-home";

it("copies an installed package out of node_modules, and again only after an update", () => {
  const folder = mkdtempSync(path.join(tmpdir(), "cauce-install-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const at = (file: string) => path.join(folder, file);
  function write(file: string, text: string) {
    mkdirSync(path.dirname(at(file)), { recursive: true });
    writeFileSync(at(file), text);
  }
  write("node_modules/cauce/lib/a.ts", "first");
  write("node_modules/cauce/node_modules/nested/index.js", "nested");

  expect(copyOut(at("node_modules/cauce"))).toBe(at(".cauce"));
  write(".cauce/.next/BUILD_ID", "built");
  copyOut(at("node_modules/cauce"));
  expect(existsSync(at(".cauce/.next"))).toBe(true);

  write("node_modules/cauce/lib/a.ts", "second");
  copyOut(at("node_modules/cauce"));
  expect(existsSync(at(".cauce/.next"))).toBe(false);
  expect(readFileSync(at(".cauce/lib/a.ts"), "utf8")).toBe("second");
  expect(readFileSync(at(".cauce/node_modules/nested/index.js"), "utf8")).toBe("nested");
});
