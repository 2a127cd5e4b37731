import { z } from "zod";
import { isFields } from "@/lib/definition/fields";
import { type Candidate, distinctSlots, slotKey } from "@/lib/tools/sources/offer";
import { lenient } from "@/lib/tools/sources/plain-schema";
import type { Follow } from "@/lib/tools/sources/references";
import { Unusable } from "@/lib/tools/sources/unusable";
import { MAX_PARAMETERS } from "./inputs";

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

/** A credential that cannot be read is left for the admin to add. */
function readOrSkip<Value>(schema: z.ZodType<Value>, value: unknown, follow: Follow): Value | undefined {
  try {
    return schema.safeParse(follow(value)).data;
  } catch (error) {
    if (!(error instanceof Unusable)) throw error;
  }
}

/** The document's security schemes by name. */
export function schemesIn(components: unknown, follow: Follow): Map<string, Need> {
  const listed = isFields(components) && isFields(components.securitySchemes) ? components.securitySchemes : {};
  const schemes = new Map<string, Need>();
  for (const [name, scheme] of Object.entries(listed).slice(0, 100)) {
    const need = readOrSkip(schemeSchema, scheme, follow);
    if (need) schemes.set(name, need);
  }
  return schemes;
}

const KEY_NAME = /^(x-)?api[-_]?(key|token)$/i;
const parameterSchema = z.object({
  name: z.string().max(200),
  in: z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(["header", "query", "cookie"])),
  required: lenient(z.boolean()),
});

/** Many documents ask for their key as one more parameter, and say nothing of it under `security`. */
export function keysAmong(parameters: unknown[], secured: string[], follow: Follow): Need[] {
  return parameters.slice(0, MAX_PARAMETERS).flatMap((parameter): Need[] => {
    const { in: kind, name = "", required } = readOrSkip(parameterSchema, parameter, follow) ?? {};
    if (!kind) return [];
    const key = slotKey({ kind, name });
    if (key === slotKey({ kind: "bearer" })) return [{ kind: "bearer" }];
    return required && (secured.includes(key) || KEY_NAME.test(name)) ? [{ kind, name }] : [];
  });
}

/** Of the ways that an operation accepts, the first with a key that does not expire, and then its other `keys`. */
export function credentialsFor(security: unknown, schemes: Map<string, Need>, keys: Need[]): Need[] {
  const ways = (Array.isArray(security) ? security.slice(0, MAX_CHOICES) : [])
    .filter(isFields)
    .map((way) => [...schemes].filter(([name]) => Object.hasOwn(way, name)).map(([, need]) => need))
    .filter((needs) => needs.length > 0);
  const chosen = ways.find((needs) => !needs.some(({ oauth }) => oauth)) ?? ways[0] ?? [];
  return distinctSlots([...chosen, ...keys]);
}
