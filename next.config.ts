import type { NextConfig } from "next";
import { securityHeaders } from "./lib/platform/http/security-headers";
import manifest from "./package.json";

const config: NextConfig = {
  // The package ships this output, with every other package bundled. See `scripts/build/package.ts`.
  output: "standalone",
  serverExternalPackages: Object.keys(manifest.dependencies),
  // A lock file in a folder above would otherwise be taken for the project's root.
  turbopack: { root: process.cwd() },
  // The optimiser is a native program that writes into the build.
  images: { unoptimized: true },
  // `npm test` runs the type checker; a user's first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  // `POST /api/v1/chat/` is served as it is: neither curl nor a preflight follows a redirect.
  skipTrailingSlashRedirect: true,
  poweredByHeader: false,
  devIndicators: false,
  // Next would otherwise write an AGENTS.md into the project.
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // An installed build may be read-only.
    isrFlushToDisk: false,
    // Loading every route up front blocks the first seconds, and holds in memory those that are never used.
    preloadEntriesOnStart: false,
    // A first start waits for the build. These two would be a third of that wait, and nothing reads the maps.
    turbopackSourceMaps: process.env.NODE_ENV !== "production",
    // `BUILD_CACHE=on` pays that once, for a developer who builds again and again.
    turbopackFileSystemCacheForBuild: process.env.BUILD_CACHE === "on",
  },
  headers: async () => [
    {
      source: "/:path*",
      headers: Object.entries(securityHeaders).map(([key, value]) => ({ key, value })),
    },
    // Other sites import these as modules, by addresses that stay the same across upgrades.
    ...["/widget.js", "/widget/:file*", "/client.d.ts"].map((source) => ({
      source,
      headers: [
        { key: "Access-Control-Allow-Origin", value: "*" },
        { key: "Cross-Origin-Resource-Policy", value: "cross-origin" },
        { key: "Cache-Control", value: "public, max-age=0, must-revalidate" },
      ],
    })),
  ],
};

export default config;
