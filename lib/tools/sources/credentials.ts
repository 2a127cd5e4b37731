import { z } from "zod";
import { secretNameFor, unusedName } from "@/lib/definition/identifier";
import { problem } from "@/lib/definition/problem";
import { saying } from "@/lib/definition/schema/common";
import { bodyFormatOf, placementOf, type RemoteTool } from "@/lib/definition/schema/tool";
import { texts } from "@/lib/language/texts";
import { invalid } from "@/lib/platform/errors";
import { credentialSchema } from "@/lib/platform/fields";
import type { Secret } from "@/lib/tools/secret";
import { hasUsableName, type Slot, slotKey, slotSchema } from "./offer";

/** An offered tool at the server that the admin chose. The server's own query, if it has one, is kept. */
function atServer<Kind extends Pick<RemoteTool, "url">>(tool: Kind, server: string): Kind {
  const { origin, pathname, search } = new URL(server);
  const query = search.replace(/[{}]/g, encodeURIComponent);
  const path = tool.url ? pathname.replace(/\/$/, "") + tool.url : pathname;
  return { ...tool, url: origin + path + (path.includes("?") ? query.replace("?", "&") : query) };
}

/** A new `value` (with `user`, for basic), or the name of a `secret` that is already stored. */
const filledSlotSchema = slotSchema
  .extend({
    user: z.string().trim().max(500).optional(),
    value: credentialSchema.optional(),
    secret: z.string().max(64).optional(),
  })
  .refine(...hasUsableName)
  .refine(({ kind, user, value, secret }) => value || secret || (kind === "basic" && user), {
    path: ["value"],
    ...saying(texts.tools.credentials.key),
  });
export type Credential = z.infer<typeof filledSlotSchema>;

export const credentialsSchema = z
  .array(filledSlotSchema)
  .max(5)
  .refine((slots) => new Set(slots.map(slotKey)).size === slots.length, saying(texts.tools.credentials.samePlace))
  .default([]);

function secretValue({ kind, user = "", value = "" }: Credential): string {
  if (kind === "basic") return Buffer.from(`${user}:${value}`).toString("base64");
  // People paste the whole header.
  return kind === "bearer" ? value.replace(/^bearer\s+/i, "") : value;
}

function withSlot<Kind extends Pick<RemoteTool, "url" | "headers">>(
  tool: Kind,
  { kind, name = "" }: Slot,
  value: string,
): Kind {
  const header = (key: string, text: string) => ({ ...tool, headers: { ...tool.headers, [key]: text } });
  switch (kind) {
    case "bearer":
      return header("Authorization", `Bearer ${value}`);
    case "basic":
      return header("Authorization", `Basic ${value}`);
    case "header":
      return header(name, value);
    case "cookie":
      return header("Cookie", [tool.headers?.Cookie, `${name}=${value}`].filter(Boolean).join("; "));
    case "query":
      return { ...tool, url: `${tool.url}${tool.url.includes("?") ? "&" : "?"}${encodeURIComponent(name)}=${value}` };
  }
}

/** A parameter that a credential fills would have the model make up a key, and the card show it. */
function withoutKeys(tool: RemoteTool, credentials: Slot[]): RemoteTool {
  if (tool.kind !== "http") return tool;
  const filled = credentials.map(slotKey);
  const usual = bodyFormatOf(tool) === "none" ? "query" : "body";
  function isAsked(argument: string): boolean {
    const { in: kind = usual, name = argument } = placementOf(tool, argument) ?? {};
    if (tool.url.includes(`{{${argument}}}`) || (kind !== "header" && kind !== "query")) return true;
    return !filled.includes(slotKey({ kind, name }));
  }
  const asked = <Value>(all?: Record<string, Value>) =>
    all && Object.fromEntries(Object.entries(all).filter(([argument]) => isAsked(argument)));
  const { properties, required } = tool.parameters;
  const parameters = { ...tool.parameters, properties: asked(properties), required: required?.filter(isAsked) };
  return { ...tool, parameters, send: asked(tool.send) };
}

/** The secrets that these credentials need, named after the server, and how to send them. `connect` readies an offered tool. */
export function planCredentials(credentials: Credential[], server: string, stored: Omit<Secret, "value">[]) {
  const { origin } = new URL(server);
  const base = secretNameFor("KEY", server);
  const secrets: Secret[] = [];
  const names = credentials.map((credential, index) => {
    if (credential.secret) {
      if (stored.some(({ name, origins }) => name === credential.secret && origins.includes(origin)))
        return credential.secret;
      throw invalid([
        problem(
          `credentials.${index}.secret`,
          texts.tools.credentials.noSuchSecret({ secret: credential.secret, origin }),
        ),
      ]);
    }
    const name = unusedName(
      base,
      [...stored, ...secrets].map((secret) => secret.name),
    );
    secrets.push({ name, value: secretValue(credential), origins: [origin] });
    return name;
  });
  const authorize = <Kind extends Pick<RemoteTool, "url" | "headers">>(tool: Kind) =>
    credentials.reduce((result, slot, index) => withSlot(result, slot, `{{secrets.${names[index]}}}`), tool);
  const connect = (offered: RemoteTool) => authorize(atServer(withoutKeys(offered, credentials), server));
  return { secrets, authorize, connect };
}
