import { clip } from "@/lib/assistants/operations/fit";
import type { Definition } from "@/lib/definition/schema/definition";
import { writes } from "@/lib/definition/schema/tool";

/** Settings as they are, and of each item enough to choose which one to read. */
export function outline(definition: Definition) {
  const { prompt, tools, instructions, procedures, documents, ...settings } = definition;
  return {
    ...settings,
    prompt: clip(prompt, 4000),
    tools: tools.map((tool) => ({
      id: tool.id,
      description: clip(tool.description, 200),
      arguments: Object.keys(tool.parameters.properties ?? {}),
      writes: writes(tool),
      ...(tool.kind === "record" && { kind: tool.kind }),
    })),
    instructions: instructions.map(({ content, examples: _, action, ...instruction }) => ({
      ...instruction,
      content: clip(content, 400),
      card: action?.type,
    })),
    procedures: procedures.map(({ id, name, type, trigger, deletedAt }) =>
      deletedAt ? { id, name, deletedAt } : { id, name, type, trigger: clip(trigger, 200) },
    ),
    documentCount: documents.length,
  };
}
