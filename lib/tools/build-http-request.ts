import { argumentsToSend } from "@/lib/definition/arguments";
import { stringifyExact } from "@/lib/definition/exact-json";
import { isFields } from "@/lib/definition/fields";
import { bodyFormatOf, type HttpTool, type Placement, placementOf, writes } from "@/lib/definition/schema/tool";
import { expressionsIn, pathsIn } from "@/lib/definition/template/render";
import type { ToolRequest } from "@/lib/engine/ports";
import { type Address, addressRequest, headerText } from "./address-request";
import { argumentIn } from "./fill-placeholders";
import type { Secret } from "./secret";
import { inlineText, joinPairs, type Pair, pairsOf } from "./serialize";

type HttpRequest = Address & { method: string; body?: string };

type Placed = Placement & { argument: string; name: string; value: unknown };

const CONTENT_TYPES = { json: "application/json", form: "application/x-www-form-urlencoded" };

/** Many servers read `Customer` and `customer[]` as `customer`. */
const queryName = (key: string) => key.toLowerCase().replace(/\[.*/s, "").trim();

/** Where each argument goes, but for those that the URL already holds. */
function placeArguments({ tool, args }: ToolRequest<HttpTool>, fixed: string[]): Placed[] {
  const inUrl = expressionsIn(tool.url).flatMap((expression) => pathsIn(expression)?.map(argumentIn) ?? []);
  const hasBody = bodyFormatOf(tool) !== "none";
  return Object.entries(argumentsToSend(tool.parameters, args)).flatMap(([argument, value]): Placed[] => {
    const { in: wanted = "body", name = argument, ...style } = placementOf(tool, argument) ?? {};
    const place = wanted === "header" || (hasBody && wanted !== "path") ? wanted : "query";
    const isApart = place !== "query" && Object.hasOwn(tool.parameters.properties ?? {}, argument);
    if (inUrl.includes(argument) || (!isApart && fixed.includes(queryName(name)))) return [];
    return [{ ...style, in: place, argument, name, value }];
  });
}

/** An object can spread into keys of the model's choosing, which must not stand in for a fixed or a bound value. */
function formText(placed: Placed[], tool: HttpTool, fixed: string[] = []): string {
  const bound = placed.filter(({ argument }) => Object.hasOwn(tool.bind ?? {}, argument));
  const reserved = [...fixed, ...bound.map(({ name }) => queryName(name))];
  const isReserved = ([key]: Pair) => reserved.includes(queryName(decodeURIComponent(key)));
  const pairs = placed.flatMap((one) => {
    const spreads = isFields(one.value) && (one.explode ?? one.style === "form") && !bound.includes(one);
    return pairsOf(one.name, one.value, one).filter((pair) => !(spreads && isReserved(pair)));
  });
  return joinPairs(pairs);
}

function jsonText(fields: Placed[], whole: Placed | undefined): string {
  const named = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
  if (!whole) return stringifyExact(named);
  return stringifyExact(isFields(whole.value) ? { ...whole.value, ...named } : whole.value);
}

/** Throws an `AppError` when the request cannot be made as the admin meant it. */
export function buildHttpRequest(request: ToolRequest<HttpTool>, secrets: Secret[]): HttpRequest {
  const { tool } = request;
  const { url, headers: own, sentSecrets } = addressRequest(request, secrets);
  const fixed = [...url.searchParams.keys()].map(queryName);
  const placed = placeArguments(request, fixed);
  const at = (...places: Placement["in"][]) => placed.filter((one) => places.includes(one.in));

  const format = bodyFormatOf(tool);
  const [whole] = at("wholeBody");
  // A list or a text leaves no room in the body for other values.
  const isBodyFull = format === "json" && whole !== undefined && !isFields(whole.value);
  const query = formText(isBodyFull ? at("query", "body") : at("query"), tool, fixed);
  url.search = [url.search.slice(1), query].filter(Boolean).join("&");

  const headers = new Headers({ accept: "application/json, */*;q=0.8" });
  for (const one of at("header")) {
    if (one.value !== null) headers.set(one.name, inlineText(one.name, one.value, one, headerText));
  }
  if (format !== "none") headers.set("content-type", CONTENT_TYPES[format]);
  for (const [name, value] of own) headers.set(name, value);
  if (writes(tool)) headers.set("idempotency-key", request.idempotencyKey);

  const sent = { url, method: tool.method, headers, sentSecrets };
  if (format === "none") return sent;
  return { ...sent, body: format === "json" ? jsonText(at("body"), whole) : formText(at("wholeBody", "body"), tool) };
}
