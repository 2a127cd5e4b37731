import { z } from "zod";
import { type Fields, isFields, mapValues } from "@/lib/definition/fields";
import { lenient } from "@/lib/tools/sources/plain-schema";
import type { Follow } from "@/lib/tools/sources/references";
import { reasons } from "@/lib/tools/sources/unusable";
import { FORM_TYPE, MAX_PARAMETERS } from "./inputs";

const texts = lenient(z.array(z.string()));
const rootSchema = z.object({
  host: lenient(z.string().min(1)),
  basePath: lenient(z.string()),
  schemes: texts,
  securityDefinitions: lenient(z.record(z.string(), z.unknown())),
});

/** The servers and security schemes of a Swagger 2.0 document, as OpenAPI 3 has them. Its references stay valid. */
export function upgradeRoot(document: Fields, base?: string): Fields {
  const { host, basePath = "", schemes = [], securityDefinitions = {} } = rootSchema.parse(document);
  const path = basePath.replace(/^\/*/, "/");
  const listed = ["https", "http"].filter((scheme) => schemes.includes(scheme));
  // A scheme or host that the document omits is taken from the address that it was fetched from.
  const prefixes = listed.length > 0 ? listed.map((scheme) => `${scheme}:`) : [base ? "" : "https:"];
  const urls = host ? prefixes.map((prefix) => `${prefix}//${host}${path}`) : [path];
  const securitySchemes = mapValues(securityDefinitions, (scheme) =>
    isFields(scheme) && scheme.type === "basic" ? { type: "http", scheme: "basic" } : scheme,
  );
  return { ...document, servers: urls.map((url) => ({ url })), components: { securitySchemes } };
}

const parameterSchema = z.looseObject({
  name: z.string(),
  in: z.string().trim().toLowerCase(),
  required: lenient(z.boolean()),
});
type Parameter = z.infer<typeof parameterSchema>;

function styleOf({ name, in: place, type, collectionFormat: format = "csv" }: Parameter): Fields {
  if (type !== "array") return {};
  if (format === "multi") return { explode: true };
  if (format === "csv") return { explode: false };
  const style = format === "ssv" ? "spaceDelimited" : format === "pipes" && "pipeDelimited";
  if (!style || place === "path" || place === "header") throw reasons.listFormat(name, String(format).slice(0, 20));
  return { style, explode: false };
}

function formBody(fields: Parameter[], consumes: string[]): Fields {
  const takes = (type: string) => consumes.some((listed) => listed.toLowerCase().startsWith(type));
  const sendsFile = fields.some(({ type, required }) => type === "file" && (required || !takes(FORM_TYPE)));
  const isMultipart = sendsFile || (takes("multipart/") && !takes(FORM_TYPE));
  const plain = fields.filter(({ type }) => type !== "file");
  const byName = (value: (field: Parameter) => unknown) =>
    Object.fromEntries(plain.map((one) => [one.name, value(one)]));
  const required = plain.filter((field) => field.required).map(({ name }) => name);
  const media = { schema: { properties: byName((field) => field), required }, encoding: byName(styleOf) };
  return { content: { [isMultipart ? "multipart/form-data" : FORM_TYPE]: media } };
}

/** An operation's parameters and body, as OpenAPI 3 has them. In Swagger a parameter is its own schema. */
export function upgradeOperation(document: Fields, shared: Fields, operation: Fields, follow: Follow): Fields {
  const listed = [shared.parameters ?? [], operation.parameters ?? []].flat();
  if (listed.length > MAX_PARAMETERS) throw reasons.tooLarge();
  const { parameters } = z.object({ parameters: z.array(parameterSchema) }).parse({ parameters: listed.map(follow) });
  const consumes = texts.parse(operation.consumes ?? document.consumes) ?? [];
  const body = parameters.findLast((parameter) => parameter.in === "body");
  const fields = parameters.filter((parameter) => parameter.in === "formdata");
  const types = consumes.length > 0 ? consumes : ["application/json"];
  const whole = body && { ...body, content: Object.fromEntries(types.map((type) => [type, { schema: body.schema }])) };
  return {
    parameters: parameters
      .filter((parameter) => parameter.in !== "body" && parameter.in !== "formdata")
      .map((parameter) => ({ schema: parameter, ...parameter, ...styleOf(parameter) })),
    requestBody: fields.length > 0 ? formBody(fields, consumes) : whole,
  };
}
