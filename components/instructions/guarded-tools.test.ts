import { expect, it } from "vitest";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { guardedTools } from "./guarded-tools";

it.each([
  [[true], ["lastActive", "unguardedWithout"]],
  [[false], ["switchedOff", "unguardedWithout"]],
  [[true, true], []],
  [[false, true], []],
  [[true, false], ["lastActive"]],
  [[false, false], ["switchedOff"]],
])("with cards switched on as %j, warns about the first one: %j", (switches, warnings) => {
  const definition = definitionSchema.parse({
    name: "",
    tools: [{ id: "pay", kind: "http", description: "", method: "POST", url: "", parameters: {} }],
    instructions: switches.map((enabled) => ({
      name: "",
      content: "",
      enabled,
      trigger: "ALWAYS",
      tools: ["pay"],
      action: { type: "confirm", message: "" },
    })),
  });
  const found = definition.instructions.slice(0, 1).flatMap((first) => Object.entries(guardedTools(definition, first)));
  expect(found.filter(([, tools]) => tools.length > 0).map(([name]) => name)).toEqual(warnings);
});
