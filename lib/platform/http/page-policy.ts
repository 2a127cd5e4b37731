import { randomBytes } from "node:crypto";
import { settings } from "@/lib/platform/settings";

/** Pages show what strangers and models wrote, so they may run and load only what this server sent. */
export function pagePolicy(): string {
  // React's development build evaluates code to rebuild stack traces.
  const development = process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : "";
  return [
    // Links to files use the public address, which need not be the one in the browser.
    `default-src 'self' ${settings().url}`,
    `script-src 'self' 'nonce-${randomBytes(16).toString("base64")}'${development}`,
    "style-src 'self' 'unsafe-inline'",
    `img-src 'self' ${settings().url} data: blob:`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}
