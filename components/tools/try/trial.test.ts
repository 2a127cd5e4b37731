import { expect, it } from "vitest";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { toolSchema } from "@/lib/definition/schema/tool";
import { inputsOf, trialOf } from "./trial";

it("asks for what a conversation would supply, and nests it as the server reads it", () => {
  const tool = toolSchema.parse({
    id: "order",
    kind: "http",
    description: "",
    method: "POST",
    url: "https://example.com/{{shop}}?as={{user.id}}&key={{secrets.KEY}}",
    parameters: {
      properties: {
        tags: { type: "array", items: { type: "string" } },
        lines: { type: "array" },
        note: { type: "string" },
        who: {},
      },
    },
    bind: { who: "{{user.id}}", cart: "{{results.find.cart.id}}" },
  });
  const inputs = inputsOf(
    tool,
    definitionSchema.parse({ name: "A", variables: [{ name: "shop" }, { name: "unused" }] }),
  );
  const texts = {
    "args.tags": "a\nb\n",
    "args.lines": '[{"sku":1}]',
    "args.note": "",
    "variables.user.id": "ana",
    "variables.results.find.cart.id": "7",
    "variables.shop": "north",
  };
  expect(inputs.map(({ path }) => path.join("."))).toEqual(Object.keys(texts));
  expect(trialOf(inputs, texts)).toEqual({
    args: { tags: ["a", "b"], lines: [{ sku: 1 }] },
    variables: { user: { id: "ana" }, results: { find: { cart: { id: "7" } } }, shop: "north" },
  });
});
