import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";

const RULE = "scripts/build/tiers.grit";

/** Those of the planted files that the project's linter refuses. */
function refused(imports: Record<string, string>): string[] {
  const root = mkdtempSync(path.join(tmpdir(), "cauce-tiers-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const file of ["biome.json", ".gitignore", RULE]) cpSync(file, path.join(root, file));
  for (const [file, source] of Object.entries(imports)) {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), `export { thing } from "${source}";\n`);
  }
  const biome = path.resolve("node_modules/.bin/biome");
  const { stdout } = spawnSync(biome, ["lint", "--reporter=github"], { cwd: root, encoding: "utf8" });
  return Object.keys(imports).filter((file) => stdout.includes(`${file},`));
}

it("fails the linter on an import that runs the wrong way, and on no other", () => {
  const upward = {
    "lib/engine/a.ts": "@/lib/conversations/chat",
    "lib/engine/b.ts": "@/db/client",
    "lib/agents/deep/a.ts": "@/lib/knowledge/views",
    "lib/agents/b.ts": "../knowledge/views",
    "lib/conversations/a.ts": "@/lib/demo/access",
    "lib/inbox/a.ts": "@/components/ui/button",
    "lib/inbox/b.ts": "@/lib/unlisted/thing",
    "db/schema/a.ts": "@/lib/agents/agent-view",
  };
  const downward = {
    "lib/knowledge/a.ts": "@/lib/agents/load-agent",
    "lib/knowledge/b.ts": "@/db/client",
    "lib/knowledge/deep/c.ts": "@/lib/knowledge/views",
    "lib/engine/a.test.ts": "@/lib/conversations/chat",
  };
  expect(refused({ ...upward, ...downward })).toEqual(Object.keys(upward));
});

it("gives every folder of lib its place", () => {
  const listed = /\$tiers = `(.*)`/.exec(readFileSync(RULE, "utf8"))?.[1]?.split(" ");
  expect(listed).toEqual(expect.arrayContaining(readdirSync("lib")));
});
