import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import { run, runBin } from "../run";

// The headless shell first: it draws the same pages without a browser's own interface, for much less work.
const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The browser for the tests: `CHROMIUM_PATH`, else one on the PATH, else the one that Playwright installed. */
export function findChromium(): string | undefined {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  if (CHROMIUM_PATH && !existsSync(CHROMIUM_PATH)) throw new Error(`CHROMIUM_PATH does not exist: ${CHROMIUM_PATH}`);
  const onPath = names.flatMap((name) => PATH.split(path.delimiter).map((folder) => path.join(folder, name)));
  return CHROMIUM_PATH || [...onPath, chromium.executablePath()].find((file) => existsSync(file));
}

export async function ensureChromium(): Promise<void> {
  if (findChromium()) return;
  console.log("Installing Chromium for the browser tests.");
  // Ubuntu has /etc/debian_version too, but its package is only a pointer to a snap.
  const isDebian = existsSync("/etc/dpkg/origins/debian") && !existsSync("/etc/dpkg/origins/ubuntu");
  if (isDebian && process.getuid?.() === 0) {
    await run("apt-get", ["update", "-qq"]);
    await run("apt-get", ["install", "-y", "-qq", "chromium-headless-shell"], { DEBIAN_FRONTEND: "noninteractive" });
  } else {
    await runBin("@playwright/test", ["playwright", "install", "--no-shell", "chromium"]);
  }
  if (!findChromium()) throw new Error("Chromium could not be installed. Install it, or set CHROMIUM_PATH.");
}
