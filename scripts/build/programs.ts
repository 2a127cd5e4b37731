import { readdirSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { PROGRAMS_FOLDER } from "@/lib/platform/programs";
import manifest from "@/package.json";

/** Bundles each source as `NAME.mjs`, for Node to run with nothing installed but `dependencies`. */
export async function bundlePrograms(sources: string[], outdir: string): Promise<void> {
  await build({
    entryPoints: sources,
    outdir,
    entryNames: "[name]",
    chunkNames: "chunks/[hash]",
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    external: ["next", ...Object.keys(manifest.dependencies)],
    // Bundled CommonJS packages still call `require` for Node's own modules.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  });
}

/** The programs that the server starts as child processes. */
export function buildPrograms(): Promise<void> {
  const sources = readdirSync("lib", { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith("-process.ts"),
  );
  return bundlePrograms(
    sources.map((file) => path.join("lib", file)),
    PROGRAMS_FOLDER,
  );
}
