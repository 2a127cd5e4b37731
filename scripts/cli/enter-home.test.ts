import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { copyOut } from "./enter-home";

it("copies an installed package out of node_modules, and removes an earlier copy once nothing runs from it", () => {
  const folder = mkdtempSync(path.join(tmpdir(), "cauce-install-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const at = (file: string) => path.join(folder, file);
  function write(file: string, text: string) {
    mkdirSync(path.dirname(at(file)), { recursive: true });
    writeFileSync(at(file), text);
  }
  write("node_modules/cauce/lib/a.ts", "first");
  write("node_modules/cauce/node_modules/nested/index.js", "nested");

  const first = copyOut(at("node_modules/cauce"));
  expect(path.dirname(first.home)).toBe(at(".cauce"));
  const build = path.join(first.home, "BUILD_ID");
  writeFileSync(build, "built");
  const again = copyOut(at("node_modules/cauce"));
  expect(again.home).toBe(first.home);
  again.release();

  write("node_modules/cauce/lib/a.ts", "second");
  const { home, release } = copyOut(at("node_modules/cauce"));
  release();
  expect(readFileSync(path.join(home, "lib/a.ts"), "utf8")).toBe("second");
  expect(readFileSync(path.join(home, "node_modules/nested/index.js"), "utf8")).toBe("nested");
  expect(existsSync(build)).toBe(true);

  first.release();
  copyOut(at("node_modules/cauce")).release();
  expect(existsSync(first.home)).toBe(false);
});
