import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { runBin } from "../run";
import { buildClientTypes, CLIENT_TYPES } from "./client-types";
import { sourcesHash } from "./sources-hash";

const STAMP = ".next/sources-hash";
const outputs = [STAMP, ".next/BUILD_ID", "public/widget.js", "public/widget", CLIENT_TYPES];

/** `npm run dev` replaces the widget's files with its own. */
export const forgetBuild = () => rmSync(STAMP, { force: true });

export async function ensureBuild(): Promise<void> {
  const hash = sourcesHash();
  if (outputs.every((file) => existsSync(file)) && readFileSync(STAMP, "utf8") === hash) return;

  console.log("Building Cauce. This is needed only the first time and after an update.");
  forgetBuild();
  const { buildWidget } = await import("./widget");
  await Promise.all([buildWidget(), buildClientTypes()]);
  const built = await runBin("next", ["next", "build"], { NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" });
  if (!built) throw new Error("The build failed. Its errors are above.");
  await (await import("./programs")).buildPrograms();
  writeFileSync(STAMP, hash);
}
