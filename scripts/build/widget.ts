import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { gzipSync } from "node:zlib";
import {
  type BuildOptions,
  type BuildResult,
  build,
  context,
  type Metafile,
  type OutputFile,
  type Plugin,
  stop,
} from "esbuild";
import { buildClientTypes } from "./client-types";

const root = path.join(import.meta.dirname, "../..");
const loaderFile = path.join(root, "public/widget.js");
const modulesDir = path.join(root, "public/widget");
/** The headless client, the dashboard's `EmbedModule`, and the scripts of `/c/:agentId` and `/card`. */
const apart = {
  client: "widget/client/index.ts",
  inline: "widget/panel/mount-inline.tsx",
  link: "widget/pages/link.tsx",
  card: "widget/pages/card.tsx",
};
const isApart = (file: string) => path.basename(file, ".js") in apart;

/** Gzipped bytes. `total` is what opening the chat loads, `onDemand` what it may fetch later, `page` the largest apart. */
const budget = { loader: 3000, total: 25_000, onDemand: 15_000, page: 35_000 };

/** `import css from "./x.css?text"` gives the bundled, minified sheet as a string, for a shadow root to adopt. */
const cssAsText: Plugin = {
  name: "css-as-text",
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async (file) => {
      const { outputFiles, metafile } = await build({
        entryPoints: [file.path],
        bundle: true,
        minify: true,
        write: false,
        metafile: true,
        target: ["chrome111", "firefox123", "safari16.4"],
      });
      const watchFiles = Object.keys(metafile.inputs).map((input) => path.resolve(input));
      return { contents: outputFiles[0]?.text, loader: "text", watchFiles };
    });
  },
};

/**
 * marked ends by building a default instance, which would keep its whole HTML renderer in the bundle.
 * Its extensions and its "pedantic" dialect are never switched on, so they are left out too.
 */
const markedLexerOnly: Plugin = {
  name: "marked-lexer-only",
  setup(plugin) {
    plugin.onLoad({ filter: /marked\.esm\.js$/ }, async (file) => {
      const [classes = ""] = (await readFile(file.path, "utf8")).split("var markedInstance =");
      const lexer = classes
        .replace(/^var (block|inline)Pedantic = \{$.*?^\};$|^ {2}pedantic: \w+Pedantic$/gms, "")
        .replace(/this\.options\.(pedantic|extensions)\b/g, "(void 0)");
      return { contents: `${lexer}export { _Lexer as Lexer };` };
    });
  },
};

/** Replaces the previous build only once the new one is whole, since a running server reads these files. */
async function publish(files: OutputFile[]) {
  await mkdir(modulesDir, { recursive: true });
  await Promise.all(files.map((file) => writeFile(file.path, file.contents)));
  if (files.some((file) => file.path === loaderFile || isApart(file.path))) return;
  for (const name of await readdir(modulesDir)) {
    if (!isApart(name) && !files.some((file) => path.basename(file.path) === name))
      await rm(path.join(modulesDir, name));
  }
}

const publishing: Plugin = {
  name: "publish",
  setup: (plugin) => plugin.onEnd(({ errors, outputFiles = [] }) => (errors.length ? undefined : publish(outputFiles))),
};

const shared: BuildOptions = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  write: false,
  metafile: true,
  target: "es2023",
  plugins: [cssAsText, markedLexerOnly, publishing],
};

const builds: BuildOptions[] = [
  // A classic script, read in the host page's encoding: esbuild's default keeps it ASCII.
  { ...shared, entryPoints: ["widget/loader.ts"], outfile: loaderFile, format: "iife" },
  {
    ...shared,
    entryPoints: { panel: "widget/panel/mount-widget.tsx" },
    outdir: modulesDir,
    format: "esm",
    splitting: true,
    charset: "utf8",
  },
  // Apart from the panel: sharing modules with it would cut it into more files, which compress worse.
  { ...shared, entryPoints: apart, outdir: modulesDir, format: "esm", charset: "utf8" },
];

function sizesOf(results: BuildResult[]): typeof budget {
  const outputs = Object.assign({}, ...results.map(({ metafile }) => metafile?.outputs)) as Metafile["outputs"];
  const atOpening = new Set(["public/widget.js", "public/widget/panel.js"]);
  for (const name of atOpening) {
    for (const { kind, path } of outputs[name]?.imports ?? []) if (kind === "import-statement") atOpening.add(path);
  }
  const sizes = { loader: 0, total: 0, onDemand: 0, page: 0 };
  for (const file of results.flatMap(({ outputFiles = [] }) => outputFiles)) {
    const size = gzipSync(file.contents).length;
    if (file.path === loaderFile) sizes.loader = size;
    if (isApart(file.path)) sizes.page = Math.max(sizes.page, size);
    else sizes[atOpening.has(path.relative(root, file.path).replaceAll(path.sep, "/")) ? "total" : "onDemand"] += size;
  }
  return sizes;
}

/** Writes `public/widget.js` and `public/widget/`, and throws if they are over budget. */
export async function buildWidget({ watch = false }: { watch?: boolean } = {}) {
  const sizes = sizesOf(await Promise.all(builds.map((options) => build(options))));
  for (const part of ["loader", "total", "onDemand", "page"] as const) {
    if (sizes[part] > budget[part]) {
      throw new Error(`The widget's ${part} is ${sizes[part]} bytes gzipped, over its budget of ${budget[part]}.`);
    }
  }
  if (watch) {
    // A watching esbuild would outlive this process.
    process.once("exit", stop);
    for (const options of builds) await (await context({ ...options, logLevel: "warning" })).watch();
  }
  return sizes;
}

if (process.argv[1] === import.meta.filename) {
  await buildClientTypes();
  const { loader, total, onDemand, page } = await buildWidget({ watch: process.argv.includes("--watch") });
  console.log(
    `Widget, gzipped: loader ${loader} of ${budget.loader} bytes, total ${total} of ${budget.total}, on demand ${onDemand} of ${budget.onDemand}, page ${page} of ${budget.page}.`,
  );
}
