import { catalogOf, isAlwaysLoaded } from "@/lib/definition/procedures/catalog";
import { valuesOf } from "@/lib/definition/procedures/links";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Procedure } from "@/lib/definition/schema/procedure";
import { render, type Scope } from "@/lib/definition/template/render";
import { alwaysBodies, enteredBodies } from "@/lib/engine/procedures/free";
import { renderBody } from "./bodies";
import type { Section } from "./sections";

const EXAMPLES_SHOWN = 3;

function catalogLine(definition: Definition, procedure: Procedure, scope: Scope): string {
  const examples = procedure.examples
    .filter(Boolean)
    .slice(0, EXAMPLES_SHOWN)
    .map((example) => JSON.stringify(example));
  const values = valuesOf(definition, procedure);
  return [
    `- ${procedure.id} (${procedure.name}): ${render(procedure.trigger.trim(), scope)}`,
    examples.length > 0 && `For example ${examples.join(", ")}`,
    values.length > 0 && `Values: ${values.join(", ")}`,
  ]
    .filter(Boolean)
    .join(" | ");
}

export const catalog: Section = ({ definition, scope }) => {
  const lines = catalogOf(definition).flatMap((procedure) =>
    isAlwaysLoaded(procedure) ? [] : catalogLine(definition, procedure, scope),
  );
  const lead =
    "# Procedures\nCheck these before you answer or hand off. When the customer wants one, in any words, call " +
    "start_procedure with its id rather than improvise.";
  return lines.length > 0 ? [lead, ...lines].join("\n") : undefined;
};

export const standingBodies: Section = (context) => {
  const bodies = alwaysBodies(context.definition).map((body) => renderBody(body, context));
  const lead = "# Standing procedures\nWhen the customer's request matches one, follow it rather than improvise.";
  return bodies.length > 0 ? [lead, ...bodies].join("\n\n") : undefined;
};

export const enteredBody: Section = (context) => {
  const bodies = enteredBodies(context.definition, context.task).map((body) => renderBody(body, context));
  const lead =
    "# The procedure in hand\nFollow the last of these rather than improvise. When its task is over, call end_procedure.";
  return bodies.length > 0 ? [lead, ...bodies].join("\n\n") : undefined;
};

export const namedDocuments: Section = ({ documents = [] }) => {
  const texts = documents.map(({ title, text, cut }) => {
    const more = cut ? "\n[Excerpt. Use search_knowledge for the rest.]" : "";
    return `<document title=${JSON.stringify(title)}>\n${text}${more}\n</document>`;
  });
  return texts.length > 0 ? ["# Documents", ...texts].join("\n\n") : undefined;
};
