import { type Fields, isFields } from "@/lib/definition/fields";
import type { Language } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { type Offer, slotKey } from "@/lib/tools/sources/offer";
import { type Follow, referencesOf } from "@/lib/tools/sources/references";
import { type Entry, toCandidates } from "@/lib/tools/sources/to-candidates";
import { credentialsFor, keysAmong, schemesIn, serversIn } from "./connection";
import { upgradeOperation, upgradeRoot } from "./from-swagger";
import { isSwagger, parseDocument } from "./parse-document";
import { toRequest } from "./to-request";

const METHODS = ["get", "post", "put", "patch", "delete", "head", "options", "trace", "query"];

const textOf = (value: unknown) => (typeof value === "string" || typeof value === "number" ? String(value) : undefined);

function* entriesOf(document: Fields, follow: Follow, base?: string): Generator<Entry> {
  const schemes = schemesIn(document.components, follow);
  const secured = [...schemes.values()].map(slotKey);
  const usualServers = serversIn(document.servers, base) ?? serversIn([{ url: "/" }], base) ?? [];

  for (const [path, item] of Object.entries(isFields(document.paths) ? document.paths : {})) {
    if (path.startsWith("x-")) continue;
    let shared: unknown;
    try {
      shared = follow(item);
    } catch (error) {
      yield { source: path, name: path, servers: [], credentials: [], build: () => Promise.reject(error) };
    }
    if (!isFields(shared)) continue;
    const operations = [
      ...Object.entries(shared).filter(([key]) => METHODS.includes(key)),
      ...Object.entries(isFields(shared.additionalOperations) ? shared.additionalOperations : {}),
    ];
    for (const [key, operation] of operations) {
      if (!isFields(operation)) continue;
      const found = { method: key.slice(0, 20).toUpperCase(), path, shared, operation };
      const upgraded = () => ({
        ...found,
        shared: {},
        operation: upgradeOperation(document, found.shared, operation, follow),
      });
      const keys = keysAmong([shared.parameters, operation.parameters].flat(), secured, follow);
      yield {
        source: `${found.method} ${path}`,
        name: textOf(operation.operationId)?.trim() || `${key} ${path.replace(/[/{}]+/g, " ").trim()}`,
        summary: textOf(operation.summary),
        description: textOf(operation.description),
        servers: serversIn(operation.servers, base) ?? serversIn(shared.servers, base) ?? usualServers,
        credentials: credentialsFor(operation.security ?? document.security, schemes, keys),
        build: () => toRequest(isSwagger(document) ? upgraded() : found, secured, follow),
      };
    }
  }
}

/** Every operation of an OpenAPI document, as a tool or with the reason it cannot be one. `base` is its own URL. */
export async function readOpenApi(bytes: Buffer, language: Language, base?: string): Promise<Offer> {
  const document = parseDocument(bytes);
  const root = isSwagger(document) ? upgradeRoot(document, base) : document;
  const candidates = await toCandidates(entriesOf(root, await referencesOf(document), base), language);
  if (candidates.length === 0) {
    throw new AppError("invalid_request", texts.tools.openapi.noOperations);
  }
  return { title: (isFields(document.info) && textOf(document.info.title)?.slice(0, 200)) || "", candidates };
}
