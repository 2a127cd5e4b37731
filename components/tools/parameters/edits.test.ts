import { expect, it } from "vitest";
import { identifierFrom } from "@/lib/definition/identifier";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { toolSchema } from "@/lib/definition/schema/tool";
import { missingParameter, parametersOf, withoutParameter, withParameter } from "./edits";
import { isPlain, kindOf, kinds, withKind } from "./kinds";

const rich = { type: "array", items: { type: "object", properties: { sku: { type: "string", default: null } } } };
const tool = toolSchema.parse({
  id: "order",
  kind: "http",
  description: "",
  method: "POST",
  url: "https://example.com/{{user}}/{{ user | upcase }}?as={{user.id}}&b={{username}}",
  headers: { "X-User": "{{user}}" },
  parameters: { properties: { user: { type: "string" }, lines: rich }, required: ["user", "lines"] },
  bind: { user: "{{user.id}}", shop: "north" },
});

it("reads back every type that it writes, and no richer schema", () => {
  for (const kind of kinds) expect(kindOf(withKind({ title: "T", format: "email" }, kind))).toBe(kind);
  expect(kindOf({ type: "string", enum: ["a"] })).toBe("choice");
  const richer = [rich, { type: "string", pattern: "^a" }, { type: "string", enum: ["a", null] }, {}];
  expect(richer.map(kindOf)).toEqual(richer.map(() => undefined));
  expect([tool.parameters, { ...tool.parameters, oneOf: [] }].map(isPlain)).toEqual([true, false]);
});

it("adds and removes a parameter, leaving a rich one as it was", () => {
  const added = withParameter(tool, { name: "day", property: { type: "string" }, isRequired: true, bound: "{{now}}" });
  expect(parametersOf(added).map(({ name }) => name)).toEqual(["user", "lines", "day", "shop"]);
  expect(withoutParameter(added, "day")).toEqual({
    ...tool,
    parameters: { ...tool.parameters, additionalProperties: false },
  });
});

it("derives a free identifier from a label", () => {
  expect(identifierFrom("¿Consultar envío?", ["consultar_envio"])).toBe("consultar_envio_2");
  expect(identifierFrom("2 días", [])).toBe("_2_dias");
});

it("finds the parameter that the address is waiting for", () => {
  const draft = (...names: string[]) =>
    definitionSchema.parse({ name: "Shop", variables: names.map((name) => ({ name })) });
  expect(missingParameter(tool, draft())).toBe("username");
  expect(missingParameter(tool, draft("username"))).toBeUndefined();
});
