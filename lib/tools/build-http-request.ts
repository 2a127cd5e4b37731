import { writes } from "@/lib/definition/schema/tool";
import { asText, expressionsIn, pathsIn } from "@/lib/definition/template/render";
import type { ToolRequest } from "@/lib/engine/ports";
import { argumentIn, type Fill, notRun, placeholderFiller } from "./fill-placeholders";
import type { Secret } from "./secret";

const URL_PARTS = /^(https?:\/\/[^/?#\\{}]+)((?:\/(?:\{\{[^{}]*\}\}|[^?#])*)?)([?#].*)?$/is;
const DOT_SEGMENT = /^(\.|%2e){1,2}$/i;

export type HttpRequest = { url: URL; method: string; headers: Headers; body?: string; sentSecrets: string[] };

function fillPath(template: string, fill: Fill): string {
  const path = fill(template, (text, expression) => {
    if (text) return encodeURIComponent(text);
    throw notRun({
      en: `{{${expression}}} is part of the address and cannot be empty.`,
      es: `{{${expression}}} forma parte de la dirección y no puede quedar vacío.`,
    });
  });
  // Encoding does not help: `%2E%2E` climbs a level just as `..` does.
  if (!path.split(/[/\\]/).some((segment) => DOT_SEGMENT.test(segment))) return path;
  throw notRun({
    en: 'a part of the address cannot be "." or "..".',
    es: "una parte de la dirección no puede ser «.» ni «..».",
  });
}

/** A header holds one line of Latin-1. */
const headerText = (text: string) =>
  text.replace(/\p{Cc}+/gu, " ").replace(/[\u{100}-\u{10ffff}]+/gu, (run) => encodeURIComponent(run.toWellFormed()));

/** Many servers read `Customer` and `customer[]` as `customer`. */
const queryName = (key: string) => key.toLowerCase().replace(/\[.*/s, "").trim();

/** Throws an `AppError` when the request cannot be made as the admin meant it. */
export function buildHttpRequest(request: ToolRequest, secrets: Secret[]): HttpRequest {
  const { tool, args } = request;
  const [, site = "", path = "", query = ""] = URL_PARTS.exec(tool.url.trim()) ?? [];
  const origin = URL.parse(site)?.origin;
  if (!origin) {
    throw notRun({
      en: "its address must start with http:// or https:// and a site name with no variables in it.",
      es: "su dirección debe empezar por http:// o https:// y un nombre de sitio sin variables.",
    });
  }
  const { fill, sentSecrets } = placeholderFiller(request, secrets, origin);
  const url = new URL(site + fillPath(path, fill) + fill(query, (text) => encodeURIComponent(text)));

  const inQuery = tool.method === "GET" || tool.method === "DELETE";
  const inUrl = expressionsIn(tool.url).flatMap((expression) => pathsIn(expression)?.map(argumentIn) ?? []);
  const fixed = [...url.searchParams.keys()].map(queryName);
  const rest = Object.entries(args).filter(([name]) => {
    const declaredForBody = !inQuery && Object.hasOwn(tool.parameters.properties ?? {}, name);
    return !inUrl.includes(name) && (declaredForBody || !fixed.includes(queryName(name)));
  });
  if (inQuery) {
    const pairs = rest.flatMap(([name, value]) => [value ?? []].flat().map((item) => [name, asText(item)]));
    url.search = [url.search.slice(1), String(new URLSearchParams(pairs))].filter(Boolean).join("&");
  }

  const headers = new Headers({ accept: "application/json, */*;q=0.8", "user-agent": "Cauce" });
  if (!inQuery) headers.set("content-type", "application/json");
  for (const [name, template] of Object.entries(tool.headers ?? {})) {
    headers.set(name, headerText(fill(template, (text) => text)));
  }
  headers.delete("content-length");
  if (writes(tool)) headers.set("idempotency-key", request.idempotencyKey);

  const body = inQuery ? undefined : JSON.stringify(Object.fromEntries(rest));
  return { url, method: tool.method, headers, body, sentSecrets };
}
