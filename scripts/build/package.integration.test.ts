import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { startServer } from "@/e2e/support/server";
import { tour } from "@/e2e/support/tour";
import manifest from "@/package.json";
import { assemble } from "./package";

it("runs as a package, away from the checkout and with nothing installed but its dependencies", async () => {
  const folder = mkdtempSync(path.join(tmpdir(), "cauce-package-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const modules = path.join(folder, "node_modules");
  const at = (file: string) => path.join(modules, "cauce", file);
  const read = (file: string) => readFileSync(at(`dist/.next/${file}`), "utf8");
  await assemble(at("dist"));
  for (const file of ["package.json", manifest.bin.cauce]) cpSync(file, at(file));
  const entries = () => readdirSync(at("."), { recursive: true, withFileTypes: true });
  const shipped = entries();
  // npm would leave a link out.
  expect(shipped.filter((entry) => entry.isSymbolicLink())).toEqual([]);
  for (const name of Object.keys(manifest.dependencies)) {
    mkdirSync(path.dirname(path.join(modules, name)), { recursive: true });
    symlinkSync(path.resolve("node_modules", name), path.join(modules, name), "junction");
  }

  const env = { CAUCE_DEMO: "on", NODE_PATH: "" };
  const server = await startServer({ args: [at(manifest.bin.cauce)], env, isEmbedded: true });
  onTestFinished(server.stop);
  await tour(server.url);
  // It may be read-only.
  expect(entries().length).toBe(shipped.length);

  // The build's keys are the same for everyone, so they must open nothing. This one would skip `proxy.ts`.
  const headers = { "x-prerender-revalidate": JSON.parse(read("server/preview-props.json")).previewModeId };
  const page = await fetch(`${server.url}/demo`, { headers });
  expect(page.headers.get("content-security-policy")).toContain("'nonce-");
  // The other is for server actions, so there are none.
  expect(JSON.parse(read("server/server-reference-manifest.json")).node).toEqual({});
  expect(read("required-server-files.json")).not.toContain(JSON.stringify(process.cwd()));
});
