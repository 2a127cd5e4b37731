import { texts, textsIn } from "@/lib/language/texts";
import type { Appearance } from "@/lib/protocol/conversation";
import { DEFAULT_WIDGET_COLOR, type Definition } from "./schema/definition";

/** A site may ask for the widget's labels in another language than the agent's. The greeting stays the agent's. */
export function appearanceOf(definition: Definition, language = definition.language): Appearance {
  const { name, widget } = definition;
  const labels = textsIn(language).widget;
  return {
    title: widget.title || name,
    greeting: widget.greeting || texts.definition.greeting[definition.language],
    color: widget.color ?? DEFAULT_WIDGET_COLOR,
    language,
    labels: { ...labels, back: labels.back({ time: "{time}" }) },
  };
}
