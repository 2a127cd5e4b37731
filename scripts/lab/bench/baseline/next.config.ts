import type { NextConfig } from "next";

export default {
  // With the usual extensions, Next would pick up Cauce's `instrumentation.ts` and `proxy.ts` from the folders above.
  pageExtensions: ["bare.ts"],
  // The project's own type check covers the route.
  typescript: { ignoreBuildErrors: true },
  agentRules: false,
} satisfies NextConfig;
