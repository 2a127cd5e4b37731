import { NO_LIMITS } from "@/e2e/support/definitions";
import { isFields } from "@/lib/definition/fields";
import type { Call } from "./recordings";

/** The JSON Schema that all of these values fit. */
function inferSchema(values: unknown[]): object {
  if (values.length === 0) return {};
  if (values.every(Array.isArray)) return { type: "array", items: inferSchema(values.flat()) };
  if (values.every(isFields)) {
    const names = [...new Set(values.flatMap(Object.keys))];
    const given = (name: string) => values.filter((value) => name in value).map((value) => value[name]);
    return {
      type: "object",
      properties: Object.fromEntries(names.map((name) => [name, inferSchema(given(name))])),
      required: names.filter((name) => given(name).length === values.length),
    };
  }
  const type = ["string", "number", "boolean"].find((name) => values.every((value) => typeof value === name));
  return type ? { type } : {};
}

export const questionFor = (tool: string) => `Go ahead with ${tool}?`;

/** An agent with every tool that the calls use, and a confirm card on each one that writes. */
export function airlineAgent(policy: string, calls: Call[], apiUrl: string) {
  const tools = [...new Set(calls.map(({ tool }) => tool))].map((id) => {
    const own = calls.filter(({ tool }) => tool === id);
    return {
      id,
      kind: "http",
      description: id.replaceAll("_", " "),
      parameters: inferSchema(own.map(({ input }) => input)),
      // Reads are posted too, so that their arguments arrive with their types.
      method: "POST",
      readOnly: !own.some(({ writes }) => writes),
      url: `${apiUrl}/${id}`,
    };
  });
  const instructions = tools
    .filter(({ readOnly }) => !readOnly)
    .map(({ id, description }) => ({
      name: description,
      content: `Use ${id} once the details are settled.`,
      trigger: "ALWAYS",
      tools: [id],
      action: { type: "confirm", message: questionFor(id), onReject: "continue" },
    }));
  // The recordings are replayed word for word, so nothing may rewrite them.
  return { name: "Airline", language: "en", prompt: policy, tools, instructions, limits: NO_LIMITS };
}
