import { MAX, type Payload } from "@/lib/channels/whatsapp/payload";
import { oneLine } from "@/lib/language/text";
import { texts } from "@/lib/language/texts";
import { invalid } from "@/lib/platform/errors";
import { fillPieces, type Template } from "./template";

const messages = texts.whatsapp.templates;

/** A template with its values: the words for the transcript, and what Meta is sent. */
export function composeTemplate(template: Template, given: Record<string, string>): { text: string; payload: Payload } {
  const { name, language, pieces, variables } = template;
  // Meta refuses a value with a line break, a tab or a run of spaces.
  const values = new Map(Object.entries(given).map(([key, value]) => [key, oneLine(value)]));
  for (const { key, piece } of variables)
    if (pieces[piece]?.part === "button") values.set(key, encodeURIComponent(values.get(key)?.toWellFormed() ?? ""));
  const filled = fillPieces(template, values);

  const unknown = [...values.keys()].filter((key) => !variables.some((variable) => variable.key === key));
  const problems = unknown.map((key) => ({ path: `variables.${key}`, message: messages.unknown }));
  for (const { key, piece } of variables) {
    const part = pieces[piece]?.part ?? "body";
    const max = part === "header" ? MAX.header : MAX.body;
    const path = `variables.${key}`;
    if (!values.get(key)) problems.push({ path, message: messages.missing });
    else if ((filled[piece]?.length ?? 0) > max) problems.push({ path, message: messages.tooLong({ part, max }) });
  }
  if (problems.length > 0) throw invalid(problems);

  const components = pieces.flatMap(({ part, index }, place) => {
    const own = variables.filter(({ piece }) => piece === place);
    const parameters = own.map(({ key, name }) => ({
      type: "text",
      text: values.get(key),
      ...(!/^\d+$/.test(name) && { parameter_name: name }),
    }));
    const button = part === "button" && { sub_type: "url", index: String(index) };
    return own.length > 0 ? { type: part, ...button, parameters } : [];
  });
  return { text: filled.join("\n\n"), payload: { type: "template", name, language, components } };
}
