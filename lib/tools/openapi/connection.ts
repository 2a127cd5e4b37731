import { z } from "zod";
import { isFields } from "@/lib/definition/edits/merge";
import { type Candidate, slotKey } from "../sources/offer";
import { lenient } from "../sources/plain-schema";
import type { Follow } from "../sources/references";
import { Unusable } from "../sources/unusable";

const MAX_CHOICES = 10;

const serverSchema = z.object({
  url: z.string().max(2000),
  variables: lenient(z.record(z.string(), z.object({ default: z.union([z.string().max(200), z.number()]) }))),
});

/** Full addresses, with variables at their defaults. A relative one needs `base`, where the document was found. */
export function serversIn(servers: unknown, base?: string): string[] | undefined {
  if (!Array.isArray(servers) || servers.length === 0) return undefined;
  return servers.slice(0, MAX_CHOICES).flatMap((server) => {
    const { url, variables } = serverSchema.safeParse(server).data ?? {};
    const filled = url?.replace(/\{([^{}]*)\}/g, (whole, name) => String(variables?.[name]?.default ?? whole));
    const parsed = filled === undefined || filled.includes("{") ? null : URL.parse(filled.trim(), base);
    return parsed && /^https?:$/.test(parsed.protocol) ? [(parsed.origin + parsed.pathname).replace(/\/$/, "")] : [];
  });
}

type Need = Candidate["credentials"][number];

const schemeSchema = z.union([
  z
    .object({ type: z.literal("apiKey"), in: z.enum(["header", "query", "cookie"]), name: z.string().max(200) })
    .transform(({ in: kind, name }): Need => ({ kind, name })),
  z.object({ type: z.literal("http"), scheme: z.string() }).transform(({ scheme }): Need => {
    const kind = scheme.toLowerCase();
    return kind === "bearer" || kind === "basic" ? { kind } : { kind: "header", name: "Authorization" };
  }),
  z.object({ type: z.enum(["oauth2", "openIdConnect"]) }).transform((): Need => ({ kind: "bearer", oauth: true })),
]);

/** The document's security schemes by name. One that cannot be read is left for the admin to add. */
export function schemesIn(components: unknown, follow: Follow): Map<string, Need> {
  const listed = isFields(components) && isFields(components.securitySchemes) ? components.securitySchemes : {};
  const schemes = new Map<string, Need>();
  for (const [name, scheme] of Object.entries(listed).slice(0, 100)) {
    try {
      const need = schemeSchema.safeParse(follow(scheme)).data;
      if (need) schemes.set(name, need);
    } catch (error) {
      if (!(error instanceof Unusable)) throw error;
    }
  }
  return schemes;
}

/** Of the ways that an operation accepts, the first with a key that does not expire. */
export function credentialsFor(security: unknown, schemes: Map<string, Need>): Need[] {
  const ways = (Array.isArray(security) ? security.slice(0, MAX_CHOICES) : [])
    .filter(isFields)
    .map((way) => [...schemes].filter(([name]) => Object.hasOwn(way, name)).map(([, need]) => need))
    .filter((needs) => needs.length > 0);
  const chosen = ways.find((needs) => !needs.some(({ oauth }) => oauth)) ?? ways[0] ?? [];
  return [...new Map(chosen.map((need) => [slotKey(need), need])).values()];
}
