import { placementOf, type RemoteTool } from "@/lib/definition/schema/tool";
import type { ToolRequest } from "@/lib/engine/ports";
import { texts } from "@/lib/language/texts";
import { createScrubber, type Scrub } from "@/lib/platform/create-scrubber";
import { type Fill, notRun, placeholderFiller } from "./fill-placeholders";
import type { Secret } from "./secret";
import { inlineText, urlEncode } from "./serialize";

const URL_PARTS = /^(https?:\/\/[^/?#\\{}]+)((?:\/(?:\{\{[^{}]*\}\}|[^?#])*)?)([?#].*)?$/is;
const DOT_SEGMENT = /^(\.|%2e){1,2}$/i;

type Addressed = Omit<ToolRequest<RemoteTool>, "idempotencyKey">;
export type Address = { url: URL; headers: Headers; sentSecrets: string[] };

function fillPath(template: string, fill: Fill, { tool, args }: Addressed): string {
  const path = fill(template, (text, expression) => {
    const placement = placementOf(tool, expression);
    if (text && placement) return inlineText(placement.name ?? expression, args[expression], placement, urlEncode);
    if (text) return urlEncode(text);
    throw notRun(texts.tools.address.emptyPart({ placeholder: `{{${expression}}}` }));
  });
  // Dot segments are refused rather than encoded, because `%2E%2E` climbs a level just as `..` does.
  if (!path.split(/[/\\]/).some((segment) => DOT_SEGMENT.test(segment))) return path;
  throw notRun(texts.tools.address.dots);
}

/** A header holds one line of Latin-1. */
export const headerText = (text: string) =>
  text.replace(/\p{Cc}+/gu, " ").replace(/[\u{100}-\u{10ffff}]+/gu, urlEncode);

/** A tool's own URL and headers, filled in. Throws an `AppError` when they cannot be as the admin meant them. */
export function addressRequest(request: Addressed, secrets: Secret[]): Address {
  const { tool } = request;
  const [, site = "", path = "", query = ""] = URL_PARTS.exec(tool.url.trim()) ?? [];
  const origin = URL.parse(site)?.origin;
  if (!origin) {
    throw notRun(texts.tools.address.malformed);
  }
  const { fill, sentSecrets } = placeholderFiller(request, secrets, origin);
  const url = new URL(site + fillPath(path, fill, request) + fill(query, urlEncode));
  const headers = new Headers({ "user-agent": "Cauce" });
  for (const [name, template] of Object.entries(tool.headers ?? {})) {
    headers.set(name, headerText(fill(template, (text) => text)));
  }
  headers.delete("content-length");
  return { url, headers, sentSecrets };
}

/** For the answer to a request: the workspace's secrets, and what the request made of them. */
export function scrubberFor({ url, headers, sentSecrets }: Address, secrets: Secret[]): Scrub {
  const segments = url.pathname.split("/");
  const cookies = new URLSearchParams(headers.get("cookie")?.replaceAll("; ", "&"));
  const named = [...headers, ...cookies, ...url.searchParams, ...segments.map((one, at) => [segments[at - 1], one])];
  const sentAs = named.flatMap(([name, value]) =>
    name && sentSecrets.some((sent) => value?.includes(sent)) ? name : [],
  );
  return createScrubber([...secrets.map(({ value }) => value), ...sentSecrets], sentAs);
}
