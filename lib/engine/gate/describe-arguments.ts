import { z } from "zod";
import { humanize } from "@/lib/definition/identifier";
import type { Tool } from "@/lib/definition/schema/tool";
import { type Locale, localDate } from "@/lib/definition/template/filters";
import { asText } from "@/lib/definition/template/render";
import { concealed } from "@/lib/engine/mask";
import type { Attempt } from "@/lib/engine/state";
import { packs } from "@/lib/language/languages";

/** The parts of a JSON Schema that say how a value reads. */
const wordingSchema = z
  .object({
    title: z.string().optional(),
    items: z.unknown().optional(),
    properties: z.record(z.string(), z.unknown()).optional(),
    oneOf: z.array(z.object({ const: z.unknown().optional(), title: z.string().optional() })).optional(),
  })
  .catch({});

function describe(value: unknown, schema: unknown, locale: Locale, sensitive: string[]): string {
  const { items, properties, oneOf } = wordingSchema.parse(schema);
  if (Array.isArray(value)) {
    const separator = value.some((item) => typeof item === "object") ? "\n" : ", ";
    return value.map((item) => describe(item, items, locale, sensitive)).join(separator);
  }
  if (value !== null && typeof value === "object") {
    const line = ([name, inner]: [string, unknown]) =>
      `${wordingSchema.parse(properties?.[name]).title || humanize(name)}: ${describe(inner, properties?.[name], locale, sensitive)}`;
    return Object.entries(value).map(line).join(" · ");
  }
  if (typeof value === "boolean") return packs[locale.spoken ?? locale.language].phrases.customer[value ? "yes" : "no"];
  return (
    oneOf?.find((choice) => choice.const === value)?.title ?? concealed(asText(localDate(locale, value)), sensitive)
  );
}

/** A confirm's details: every argument that the model or the customer chose, in the order of the parameters. */
export function describeArguments(tool: Tool, { args, wording }: Attempt, locale: Locale, sensitive: string[]) {
  const { properties = {} } = tool.parameters;
  return [...new Set([...Object.keys(properties), ...Object.keys(args)])]
    .filter((name) => Object.hasOwn(args, name) && !Object.hasOwn(tool.bind ?? {}, name))
    .map((name) => ({
      label: properties[name]?.title || wording[name]?.label || humanize(name),
      value: wording[name]?.value || describe(args[name], properties[name], locale, sensitive) || "—",
    }));
}
