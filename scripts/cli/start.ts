/** `npm start` and `npm run dev`. `--built` takes the build as it is. */
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { ensureBuild, forgetBuild } from "../build/ensure-build";
import { serve } from "./serve";

async function watchWidget() {
  forgetBuild();
  const { buildWidget } = await import("../build/widget");
  await buildWidget({ watch: true });
}

const { dev, built } = parseArgs({ options: { dev: { type: "boolean" }, built: { type: "boolean" } } }).values;
if (existsSync(".env")) process.loadEnvFile();
await serve({ dev, build: built ? undefined : dev ? watchWidget : ensureBuild });
