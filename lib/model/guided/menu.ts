import { gatesOf } from "@/lib/definition/gates";
import { catalogOf } from "@/lib/definition/procedures/catalog";
import type { Procedure } from "@/lib/definition/schema/procedure";
import type { Tool } from "@/lib/definition/schema/tool";
import { render } from "@/lib/definition/template/render";
import { toolLabel } from "@/lib/definition/tool-label";
import { CUSTOMER_ASKED } from "@/lib/engine/built-ins/hand-off";
import { optionTools } from "@/lib/engine/gate/option-sources";
import type { ModelContext, ToolSpec } from "@/lib/engine/ports";
import { destinationsOf } from "@/lib/engine/transfers/destinations";
import { packs } from "@/lib/language/languages";

/** Something that a customer can want. `purpose` and `examples` say when. */
export type Choice = { id: string; name: string; purpose: string; examples: string[] } & (
  | { type: "procedure"; procedure: Procedure }
  | { type: "tools"; tools: Tool[] }
  | { type: "route"; agent: string }
  | { type: "handoff"; reason: string }
  | { type: "question" }
);

export const procedureChoice = (procedure: Procedure, { scope }: ModelContext): Choice => ({
  id: `procedure:${procedure.id}`,
  name: procedure.name,
  purpose: render(procedure.trigger, scope),
  examples: procedure.examples,
  type: "procedure",
  procedure,
});

export const toolChoice = (tool: Tool, { scope }: ModelContext): Choice => ({
  id: `tools:${tool.id}`,
  name: toolLabel(tool, scope),
  purpose: render(tool.description, scope),
  examples: [],
  type: "tools",
  tools: [tool],
});

/** Instructions that lead to the same tools are one choice. A tool that none leads to is a choice of its own. */
export function toolChoices(context: ModelContext, offered: Tool[]): Choice[] {
  const { definition, scope } = context;
  // The tools that only fill a card's options are called by the runtime.
  const sources = new Set(offered.flatMap((tool) => optionTools(definition, tool)));
  const choices = new Map<string, Choice>();
  const covered = new Set(sources);
  for (const instruction of definition.instructions) {
    if (!instruction.enabled || instruction.trigger !== "INTENT") continue;
    const named = offered.filter(({ id }) => instruction.tools.includes(id));
    const tools = named.length > 1 ? named.filter(({ id }) => !sources.has(id)) : named;
    const main = tools.find(({ id }) => gatesOf(definition, id).length > 0) ?? tools[0];
    if (!main) continue;
    const id = `tools:${tools.map((tool) => tool.id).join()}`;
    const known = choices.get(id);
    const name = known?.name ?? (main.label ? toolLabel(main, scope) : instruction.name);
    const purpose = known?.purpose ?? render(instruction.condition ?? "", scope);
    const examples = [...new Set([...(known?.examples ?? []), ...instruction.examples])];
    choices.set(id, { id, name, purpose, examples, type: "tools", tools });
    for (const tool of tools) covered.add(tool.id);
  }
  return [
    ...choices.values(),
    ...offered.filter(({ id }) => !covered.has(id)).map((tool) => toolChoice(tool, context)),
  ];
}

/** The ways back are not among them: a small model cannot choose "anything else". See `wayBack`. */
export const routeChoices = (context: ModelContext): Choice[] =>
  destinationsOf(context).flatMap(({ agent, name, when, examples, way }) =>
    way === "route" ? { id: `route:${agent}`, name, purpose: when, examples, type: "route", agent } : [],
  );

export function handoffChoices({ definition }: ModelContext): Choice[] {
  const { phrases, words } = packs[definition.language];
  const person = { name: phrases.basic.person, purpose: phrases.guided.person, examples: words.askingForPerson };
  return [
    ...definition.handoff.reasons.map(
      ({ name, when }): Choice => ({
        id: `reason:${name}`,
        name,
        purpose: when,
        examples: [],
        type: "handoff",
        reason: name,
      }),
    ),
    { id: "person", ...person, type: "handoff", reason: CUSTOMER_ASKED },
  ];
}

/** All that the customer can want now. `offered` are the tools that the engine would let the model call. */
export function menuOf(context: ModelContext, offered: ToolSpec[]): Choice[] {
  const { definition } = context;
  const has = (name: string) => offered.some((spec) => spec.name === name);
  const tools = definition.tools.filter(({ id }) => has(id));
  const { question } = packs[definition.language].phrases.guided;
  return [
    ...(has("start_procedure") ? catalogOf(definition).map((procedure) => procedureChoice(procedure, context)) : []),
    ...routeChoices(context),
    ...toolChoices(context, tools),
    // Without it, a question about a price is taken for whichever task names the same product.
    ...(has("search_knowledge") ? [{ id: "question", ...question, type: "question" as const }] : []),
    ...handoffChoices(context),
  ];
}
