import type { Fields } from "@/lib/definition/fields";
import { identifierFrom, unusedName } from "@/lib/definition/identifier";
import { httpToolSchema, type Placement } from "@/lib/definition/schema/tool";
import { pathsIn, reservedNames } from "@/lib/definition/template/render";
import type { Follow } from "@/lib/tools/sources/references";
import { reasons } from "@/lib/tools/sources/unusable";
import { bodyInputs, type Input, parameterInputs } from "./inputs";

const PATH_PARAMETER = /\{([^{}]+)\}/g;

type Operation = { method: string; path: string; shared: Fields; operation: Fields };

/** Providers refuse other names, and one in the path must also read as a variable. */
function isUsable({ name, in: place }: Input): boolean {
  if (name in Object.prototype) return false;
  if (place !== "path") return /^[A-Za-z0-9_.-]{1,64}$/.test(name);
  return /^[A-Za-z_]\w{0,63}$/.test(name) && !reservedNames.includes(name) && pathsIn(name)?.join() === name;
}

function argumentName(input: Input, taken: string[]): string {
  const plain = { ...input, name: isUsable(input) ? input.name : identifierFrom(input.name, []) };
  if (isUsable(plain) && !taken.includes(plain.name)) return plain.name;
  return unusedName(identifierFrom(`${input.in} ${input.name}`, []), taken);
}

/** The parameter's `send` entry, or nothing if the executor's default already places it correctly. */
function placementFor({ name, in: place, style, explode, schema }: Input, argument: string, usual: string) {
  const isScalar = [schema.type].flat().every((type) => type && type !== "array" && type !== "object");
  const isStyled = style !== undefined && !(isScalar && (style === "form" || style === "simple"));
  const isRenamed = name !== argument;
  if (!isStyled && (place === "path" || (place === usual && !isRenamed))) return undefined;
  return { in: place, ...(isRenamed && { name }), ...(isStyled && { style, explode }) };
}

/** The part of a tool that says what to send. Its `url` is the path alone. */
export function toRequest({ method, path, shared, operation }: Operation, secured: string[], follow: Follow) {
  if (!httpToolSchema.shape.method.safeParse(method).success) throw reasons.method(method);
  // Some generators tell two operations on one path apart with a fragment.
  const template = path.replace(/#.*/s, "");
  if (!template.startsWith("/") || /[{}]/.test(template.replace(PATH_PARAMETER, ""))) throw reasons.malformed("path");

  const listed = parameterInputs([shared.parameters ?? [], operation.parameters ?? []].flat(), secured, follow);
  const inPath = [...new Set([...template.matchAll(PATH_PARAMETER)].map(([, name = ""]) => name))].map(
    (name): Input =>
      listed.find((input) => input.in === "path" && input.name.normalize() === name.normalize()) ?? {
        name,
        in: "path",
        schema: { type: "string" },
        required: true,
      },
  );
  const { inputs: inBody, bodyFormat, headers } = bodyInputs(operation, method, follow);

  const named = new Map<string, Input>();
  for (const input of [...inPath, ...listed.filter((one) => one.in !== "path"), ...inBody]) {
    named.set(argumentName(input, [...named.keys()]), input);
  }
  const inputs = [...named];
  const send = inputs.flatMap(([argument, input]): [string, Placement][] => {
    const placement = placementFor(input, argument, bodyFormat === "none" ? "query" : "body");
    return placement ? [[argument, placement]] : [];
  });
  const inUrl = new Map(
    inputs.filter(([, input]) => input.in === "path").map(([argument, { name }]) => [name.normalize(), argument]),
  );
  return {
    kind: "http",
    method,
    url: template.replace(PATH_PARAMETER, (_match, name) => `{{${inUrl.get(name.normalize())}}}`),
    parameters: {
      type: "object",
      properties: Object.fromEntries(inputs.map(([argument, { schema }]) => [argument, schema])),
      required: inputs.filter(([, { required }]) => required).map(([argument]) => argument),
      additionalProperties: false,
    },
    ...(headers && { headers }),
    ...(method !== "GET" && { bodyFormat }),
    ...(send.length > 0 && { send: Object.fromEntries(send) }),
  };
}
