import type { JSONSchema7, LanguageModelV3FunctionTool } from "@ai-sdk/provider";
import { isFields, mapValues } from "@/lib/definition/fields";
import type { ToolSpec } from "@/lib/engine/ports";

const HOLD_SCHEMAS = ["items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf", "not"];
const NAME_SCHEMAS = ["properties", "patternProperties", "$defs", "definitions"];

/** Every list says what it holds, with one schema, at any depth. */
function withItems(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(withItems);
  if (!isFields(schema)) return schema;
  const { type, items = {} } = schema;
  const isList = [type].flat().includes("array");
  const listed = isList ? { ...schema, items: Array.isArray(items) ? { anyOf: items } : items } : schema;
  return mapValues(listed, (inner, keyword) => {
    if (NAME_SCHEMAS.includes(keyword) && isFields(inner)) return mapValues(inner, withItems);
    return HOLD_SCHEMAS.includes(keyword) ? withItems(inner) : inner;
  });
}

/** OpenAI refuses the whole request over one tool whose schema it dislikes. The gate checks the schema as written. */
export function toTool({ name, description, parameters }: ToolSpec): LanguageModelV3FunctionTool {
  // These may not stand at the top level, so the model reads them in the description.
  const { anyOf, oneOf, allOf, not, enum: among, ...schema } = parameters;
  const rules = JSON.stringify({ anyOf, oneOf, allOf, not, enum: among });
  return {
    type: "function",
    name,
    description: rules === "{}" ? description : `${description}\nThe arguments must also fit: ${rules}`,
    inputSchema: withItems({ properties: {}, ...schema }) as JSONSchema7,
  };
}
