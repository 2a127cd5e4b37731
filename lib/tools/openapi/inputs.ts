import { z } from "zod";
import { type Fields, isFields } from "@/lib/definition/fields";
import { type HttpTool, type Placement, placementSchema } from "@/lib/definition/schema/tool";
import { HEADER_NAME, MANAGED_HEADERS } from "@/lib/definition/validation/request";
import { slotKey } from "@/lib/tools/sources/offer";
import { lenient, type Plain, plainSchema } from "@/lib/tools/sources/plain-schema";
import type { Follow } from "@/lib/tools/sources/references";
import { reasons } from "@/lib/tools/sources/unusable";

/** One value that an operation takes, under the name that its server knows. */
export type Input = Placement & { name: string; schema: Plain; required: boolean };

export const MAX_PARAMETERS = 200;
const JSON_TYPE = /^application\/([\w.-]+\+)?json$/;
export const FORM_TYPE = "application/x-www-form-urlencoded";
/** OpenAPI says to ignore the first three as parameters. The executor sets the rest. */
const OWN_HEADERS = ["accept", "content-type", "authorization", "user-agent", "idempotency-key", ...MANAGED_HEADERS];

const styleShape = { style: lenient(placementSchema.shape.style), explode: lenient(z.boolean()) };
const mediaSchema = z
  .object({ schema: z.unknown().optional(), encoding: lenient(z.record(z.string(), z.object(styleShape))) })
  .catch({});
const contentSchema = z.record(z.string(), z.unknown());
type Media = z.infer<typeof mediaSchema>;

/** By media type, without its parameters. */
const readContent = (content: Fields, follow: Follow) =>
  new Map(
    Object.entries(content).map(([type, media]) => [
      type.replace(/;.*/s, "").trim().toLowerCase(),
      mediaSchema.parse(follow(media)),
    ]),
  );

const parameterSchema = z.object({
  name: z.string().min(1).max(200),
  in: z.string().max(20).trim().toLowerCase(),
  description: lenient(z.string()),
  required: lenient(z.boolean()),
  schema: z.unknown().optional(),
  content: lenient(contentSchema),
  ...styleShape,
});
const bodySchema = z.object({
  required: lenient(z.boolean()),
  description: lenient(z.string()),
  content: contentSchema,
});

const described = (schema: Plain, description?: string): Plain =>
  description?.trim() ? { ...schema, description: description.trim().slice(0, 500) } : schema;

/** `listed` has the path's parameters, then the operation's, which replace them. `secured` holds credentials' slots. */
export function parameterInputs(listed: unknown[], secured: string[], follow: Follow): Input[] {
  if (listed.length > MAX_PARAMETERS) throw reasons.tooLarge();
  const { parameters } = z.object({ parameters: z.array(parameterSchema) }).parse({ parameters: listed.map(follow) });
  const distinct = new Map(parameters.map((parameter) => [`${parameter.in} ${parameter.name}`, parameter]));
  return [...distinct.values()].flatMap(({ name, in: place, content, explode, ...parameter }): Input[] => {
    const [type, media] = [...readContent(content ?? {}, follow)][0] ?? [];
    if (place === "querystring" && type === FORM_TYPE) {
      const fields = fieldsOf(plainSchema(media?.schema, follow), "query", media?.encoding);
      if (fields.length > 0)
        return fields.filter((field) => !secured.includes(slotKey({ kind: "query", name: field.name })));
    }
    if (place === "header" && OWN_HEADERS.includes(name.toLowerCase())) return [];
    // A key is the admin's to give, never the model's.
    const isSlot = place === "header" || place === "query" || place === "cookie";
    if (isSlot && secured.includes(slotKey({ kind: place, name }))) return [];
    const required = place === "path" || Boolean(parameter.required);
    if (place !== "path" && place !== "query" && (place !== "header" || !HEADER_NAME.test(name))) {
      if (required || place !== "cookie") throw reasons.parameterPlace(name, place);
      return [];
    }
    const schema = described(plainSchema(parameter.schema ?? media?.schema, follow), parameter.description);
    const style = type?.includes("json") ? "json" : (parameter.style ?? (place === "query" ? "form" : "simple"));
    return [{ name, in: place, style, explode, schema, required }];
  });
}

/** Unless its encoding names a style, a form's list repeats its name and its object is JSON. */
const formStyle = ({ style, explode }: Pick<Placement, "style" | "explode"> = {}) =>
  (style || explode !== undefined) && { style: style ?? "form", explode };

/** An object's fields, unless it has alternatives. Only a form has an `encoding`. */
function fieldsOf(schema: Plain, place: "query" | "body", encoding?: Media["encoding"]): Input[] {
  return Object.entries(schema.anyOf ? {} : (schema.properties ?? {})).map(([name, field]) => ({
    name,
    in: place,
    schema: field,
    required: schema.required?.includes(name) ?? false,
    ...formStyle(encoding?.[name]),
  }));
}

type Body = Pick<HttpTool, "bodyFormat" | "headers"> & { inputs: Input[] };

/** An object's fields become parameters of their own, so that a card can show them and `bind` can fix them. */
export function bodyInputs(operation: Fields, method: string, follow: Follow): Body {
  const none: Body = { bodyFormat: "none", inputs: [] };
  if (!isFields(operation.requestBody)) return none;
  const { requestBody: body } = z
    .object({ requestBody: bodySchema })
    .parse({ requestBody: follow(operation.requestBody) });
  const content = readContent(body.content, follow);
  const types = [...content.keys()];
  if (method === "GET" && body.required) throw reasons.bodyOnGet();
  if (method === "GET" || types.length === 0) return none;
  const preferred = ["application/json", ...types.filter((type) => JSON_TYPE.test(type)), FORM_TYPE, "*/*"];
  const type = preferred.find((candidate) => content.has(candidate));
  if (!type) throw reasons.bodyType(types.join(", ").slice(0, 200));

  const { schema: source, encoding } = content.get(type) ?? {};
  const schema = plainSchema(source, follow);
  const isForm = type === FORM_TYPE;
  const inputs = fieldsOf(schema, "body", isForm ? encoding : undefined);
  const whole: Input = { name: "body", in: "wholeBody", schema: described(schema, body.description), required: true };
  return {
    bodyFormat: isForm ? "form" : "json",
    headers: type.endsWith("+json") ? { "Content-Type": type } : undefined,
    inputs: inputs.length > 0 ? inputs : [isForm ? { ...whole, style: "form" } : whole],
  };
}
