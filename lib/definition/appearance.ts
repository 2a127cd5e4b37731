import type { Language } from "@/lib/language/languages";
import { texts, textsIn } from "@/lib/language/texts";
import type { Appearance, LinkedStarter, Starter } from "@/lib/protocol/conversation";
import type { FormLabels } from "@/lib/protocol/parts";
import { catalogOf } from "./procedures/catalog";
import { DEFAULT_WIDGET_COLOR, type Definition } from "./schema/definition";

export function formLabelsIn(language: Language): FormLabels {
  const { form } = textsIn(language).widget;
  return { ...form, step: form.step({ at: "{at}", count: "{count}" }) };
}

/** How a procedure that a customer may enter directly is called on its button. A sub-procedure has none. */
export function starterFor(definition: Definition, id: string): Starter | undefined {
  const name = catalogOf(definition).find((procedure) => procedure.id === id)?.name;
  const label = definition.widget.starters?.find(({ procedure }) => procedure === id)?.label?.trim();
  return name === undefined ? undefined : { label: label || name || id, procedure: id };
}

export function linkedStarterFor(definition: Definition, id: string): LinkedStarter | undefined {
  const starter = starterFor(definition, id);
  const procedure = definition.procedures.find((one) => one.id === id);
  const first = procedure?.type === "structured" ? procedure.steps.find(({ type }) => type !== "say") : undefined;
  return starter && { ...starter, asksFirst: first?.type === "ask" || first?.type === "card" };
}

/** A site may ask for the widget's labels in another language than the agent's. The greeting stays the agent's. */
export function appearanceOf(definition: Definition, language = definition.language): Appearance {
  const { name, widget } = definition;
  const labels = textsIn(language).widget;
  return {
    title: widget.title || name,
    greeting: widget.greeting || texts.definition.greeting[definition.language],
    color: widget.color ?? DEFAULT_WIDGET_COLOR,
    language,
    labels: { ...labels, back: labels.back({ time: "{time}" }), form: formLabelsIn(language) },
    questions: [...new Set(widget.questions?.map((question) => question.trim()))].filter(Boolean),
    starters: (widget.starters ?? []).flatMap(({ procedure }) => starterFor(definition, procedure) ?? []),
  };
}
