import { z } from "zod";
import { agentViewSchema } from "@/lib/agents/agent-view";
import { definitionSchema } from "@/lib/definition/schema/definition";

const PREFIX = "#/components/schemas/";

/** Collects the schemas of one direction. What is sent and what is answered differ: defaults are optional only going in. */
export function schemaCollector(io: "input" | "output") {
  const registry = z.registry<{ id: string }>();
  const suffix = io === "input" ? "Input" : "";

  /** A schema that several routes share keeps the first name it was given. */
  function refer(schema: z.ZodType, name: string) {
    if (!registry.has(schema)) registry.add(schema, { id: name + suffix });
    return { $ref: PREFIX + registry.get(schema)?.id };
  }
  refer(definitionSchema, "Definition");
  if (io === "output") refer(agentViewSchema, "Agent");

  function components(): Record<string, unknown> {
    const { schemas } = z.toJSONSchema(registry, { io, unrepresentable: "any", uri: (id) => PREFIX + id });
    // zod gathers recursive parts under `__shared`, and gives each schema an `$id` against which references would resolve.
    const { __shared: shared, ...named } = schemas;
    const all = [
      ...Object.entries(named).map(([id, { $id: _id, $schema: _dialect, ...schema }]) => [id, schema]),
      ...Object.entries(shared?.$defs ?? {}).map(([id, schema]) => [`${io}-${id}`, schema]),
    ];
    return JSON.parse(JSON.stringify(Object.fromEntries(all)).replaceAll("__shared#/$defs/", `${io}-`));
  }
  return { refer, components };
}
