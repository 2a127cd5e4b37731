import { Ajv } from "ajv";
import addFormats from "ajv-formats";
import { z } from "zod";
import type { ToolServerRequest } from "@/e2e/support/tool-server";

export const KEY = "key-for-the-mock";

const schema = z.looseObject({
  type: z.unknown().optional(),
  properties: z.record(z.string(), z.looseObject({})).optional(),
});
const parameters = z.array(z.object({ name: z.string(), in: z.string(), schema: schema.default({}) })).default([]);
const security = z.array(z.record(z.string(), z.unknown())).optional();
const scheme = z.object({ type: z.string(), in: z.string().optional(), name: z.string().optional() });

const operationSchema = z.object({
  parameters,
  security,
  requestBody: z.object({ content: z.record(z.string(), z.object({ schema: schema.default({}) })) }).optional(),
});
export const documentSchema = z.object({
  paths: z.record(z.string(), z.looseObject({ parameters })),
  security,
  components: z.object({ securitySchemes: z.record(z.string(), scheme).default({}) }).prefault({}),
});
type Document = z.infer<typeof documentSchema>;

const validator = (coerceTypes: false | "array") => addFormats(new Ajv({ strict: false, logger: false, coerceTypes }));
const [forJson, forText] = [validator(false), validator("array")];

const leavesOf = (value: unknown): string[] =>
  typeof value === "object" && value !== null
    ? Object.values(value).flatMap(leavesOf)
    : value === undefined
      ? []
      : [String(value)];

function formOf(text: string) {
  const form = new URLSearchParams(text);
  return Object.fromEntries([...form.keys()].map((key) => [key, form.getAll(key)]));
}

/**
 * What is wrong with a request, by the document alone: this shares no code with the importer. It reads only OpenAPI's
 * default styles, so any other shows up as a fault.
 */
export function judgeRequest(document: Document, source: string, args: unknown, request: ToolServerRequest): string[] {
  const [method = "", template = ""] = source.split(" ");
  const operation = operationSchema.parse(document.paths[template]?.[method.toLowerCase()]);
  const faults = request.method === method ? [] : [`the method is ${request.method}`];
  const arrived: unknown[] = [];
  function check(what: string, expected: object, value: unknown, ajv: typeof forJson) {
    arrived.push(structuredClone(value));
    if (value === undefined) faults.push(`${what} is missing`);
    else if (!ajv.validate(expected, value)) faults.push(`${what}: ${ajv.errorsText()}`);
  }

  const [wanted, got] = [template.split("/"), request.path.split("/")];
  const isRightPath =
    wanted.length === got.length && wanted.every((part, at) => part.startsWith("{") || part === got[at]);
  if (!isRightPath) faults.push(`the path is ${request.path}`);
  const read = (place = "", name = "") => {
    if (place === "path") return decodeURIComponent(got[wanted.indexOf(`{${name}}`)] ?? "") || undefined;
    return place === "query" ? request.query[name] : request.headers[name.toLowerCase()];
  };

  const schemes = document.components.securitySchemes;
  const isGiven = (name: string) => {
    const { type, in: place, name: key } = schemes[name] ?? {};
    return type === "apiKey" ? read(place, key) === KEY : Boolean(request.headers.authorization);
  };
  const ways = operation.security ?? document.security ?? [];
  if (ways.length > 0 && !ways.some((way) => Object.keys(way).every(isGiven))) faults.push("it has no credential");

  const all = [...(document.paths[template]?.parameters ?? []), ...operation.parameters];
  const keys = Object.values(schemes).map((one) => `${one.in} ${one.name}`);
  const listed = new Map(all.map((one) => [`${one.in} ${one.name}`, one]));
  for (const [where, one] of listed)
    if (!keys.includes(where)) check(where, one.schema, read(one.in, one.name), forText);
  for (const name of Object.keys(request.query)) {
    if (!listed.has(`query ${name}`) && !keys.includes(`query ${name}`)) faults.push(`query ${name} is not documented`);
  }

  const type = request.headers["content-type"] ?? "";
  const media = operation.requestBody?.content[type];
  if (media) {
    const isJson = type.includes("json");
    const body = isJson ? request.body : formOf(String(request.body));
    const fields = typeof body === "object" && body ? Object.keys(body) : [];
    const missing = Object.entries(media.schema.properties ?? {}).filter(
      ([name, { readOnly }]) => !readOnly && !fields.includes(name),
    );
    faults.push(...missing.map(([name]) => `the body lacks ${name}`));
    check("the body", media.schema, body, isJson ? forJson : forText);
  } else if (operation.requestBody || request.body !== undefined) faults.push(`the body's type is "${type}"`);

  if (leavesOf(arrived).sort().join() !== leavesOf(args).sort().join())
    faults.push("the values that arrived are not those given");
  return faults;
}
