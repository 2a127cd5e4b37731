import type { Action, Options } from "@/lib/definition/schema/action";
import { asText, render, type Scope } from "@/lib/definition/template/render";
import { resolveOptions } from "@/lib/engine/gate/resolve-options";
import { textsIn } from "@/lib/language/texts";
import type { ActionPart, Option } from "@/lib/protocol/parts";
import type { CardInput } from "./card-inputs";

const MAX_SAMPLED = 5;

/** A card as a customer might get it. Whatever is known only during a conversation is shown by name, as ‹Date›. */
export function sampleCard(action: Action, inputs: CardInput[], scope: Scope): ActionPart {
  function text(template: string): string {
    return render(template, scope, (value, expression) => {
      const name = expression.split("|")[0]?.trim();
      const input = inputs.find((candidate) => candidate.name === name);
      return input ? `‹${input.label}›` : asText(value) || `‹${name}›`;
    });
  }

  function optionsOf(options: Options = []): Option[] {
    const real = Array.isArray(options)
      ? options.map(({ label, description = "" }, at) => ({
          value: `${at}`,
          label: text(label) || "…",
          description: text(description),
        }))
      : resolveOptions(options, scope).slice(0, MAX_SAMPLED);
    const standIns = ["1", "2"].map((value) => ({
      value,
      label: `‹${textsIn(scope.language).starters.option({ number: value })}›`,
    }));
    return real.length > 0 ? real : standIns;
  }

  const card: ActionPart = {
    type: "action",
    id: "preview",
    status: "pending",
    kind: action.type,
    message: text(action.message) || "…",
  };
  switch (action.type) {
    case "consent":
      return card;
    case "confirm":
      return { ...card, details: inputs.map(({ label }) => ({ label, value: "‹…›" })) };
    case "select":
      return { ...card, options: optionsOf(action.options), multiple: action.multiple };
    case "form":
      return {
        ...card,
        // Named by position, because names are blank or repeated while they are being typed.
        fields: action.fields.map(({ label, type, required, options }, index) => ({
          name: `field${index}`,
          label: text(label) || "…",
          type,
          required,
          ...(type === "select" && { options: optionsOf(options) }),
        })),
      };
  }
}
