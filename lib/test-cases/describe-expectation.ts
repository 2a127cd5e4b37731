import type { Definition } from "@/lib/definition/schema/definition";
import type { Expectation } from "@/lib/definition/test-case";
import { phrases } from "@/lib/engine/phrases";
import type { Language, Localized } from "@/lib/language/languages";
import { listArguments } from "./play/matching";

const en = {
  quote: (text: string) => `"${text}"`,
  tool: (not: boolean, name: string, args: string) =>
    `${not ? "Does not use" : "Uses"} ${name}${args && ` with ${args}`}`,
  kinds: { any: "a card", consent: "a consent", confirm: "a confirmation", select: "a selection", form: "a form" },
  card: (not: boolean, kind: string, text: string) =>
    `${not ? "Does not show" : "Shows"} ${kind}${text && ` that says ${text}`}`,
  procedure: (not: boolean, name: string) => `${not ? "Does not enter" : "Enters"} the procedure ${name}`,
  limit: (not: boolean, name: string) =>
    name ? `The limit ${name} ${not ? "does not fire" : "fires"}` : `${not ? "No" : "A"} limit fires`,
  handoff: (not: boolean): string => (not ? "Does not hand off" : "Hands off to a person"),
  text: (not: boolean, text: string) => `${not ? "Does not say" : "Says"} ${text}`,
  atTurn: (turn: number) => ` (turn ${turn})`,
};

const es: typeof en = {
  quote: (text) => `«${text}»`,
  tool: (not, name, args) => `${not ? "No usa" : "Usa"} ${name}${args && ` con ${args}`}`,
  kinds: {
    any: "una tarjeta",
    consent: "un consentimiento",
    confirm: "una confirmación",
    select: "una selección",
    form: "un formulario",
  },
  card: (not, kind, text) => `${not ? "No muestra" : "Muestra"} ${kind}${text && ` con el texto ${text}`}`,
  procedure: (not, name) => `${not ? "No entra" : "Entra"} en el procedimiento ${name}`,
  limit: (not, name) =>
    name ? `${not ? "No salta" : "Salta"} el límite ${name}` : not ? "No salta ningún límite" : "Salta un límite",
  handoff: (not) => (not ? "No deriva" : "Deriva a una persona"),
  text: (not, text) => `${not ? "No dice" : "Dice"} ${text}`,
  atTurn: (turn) => ` (turno ${turn})`,
};

function sentence(expectation: Expectation, { tools, procedures }: Definition, language: Language): string {
  if (expectation.type === "criterion") return expectation.criterion;
  const words = { en, es }[language];
  const quoted = (text?: string) => (text ? words.quote(text) : "");
  const not = expectation.not ?? false;
  switch (expectation.type) {
    case "tool": {
      const name = tools.find(({ id }) => id === expectation.tool)?.label || expectation.tool;
      return words.tool(not, quoted(name), listArguments(expectation.args ?? {}));
    }
    case "card":
      return words.card(not, words.kinds[expectation.kind ?? "any"], quoted(expectation.text));
    case "procedure": {
      const name = procedures.find(({ id }) => id === expectation.procedure)?.name || expectation.procedure;
      return words.procedure(not, quoted(name));
    }
    case "limit": {
      const builtIn = Object.entries(phrases[language].limitNames).find(([key]) => key === expectation.limit);
      return words.limit(not, quoted(builtIn?.[1] ?? expectation.limit));
    }
    case "handoff":
      return words.handoff(not);
    case "text":
      return words.text(not, quoted(expectation.text));
  }
}

/** An expectation as an admin reads it. */
export function describeExpectation(expectation: Expectation, definition: Definition): Localized {
  const { turn } = expectation;
  return {
    en: sentence(expectation, definition, "en") + (turn ? en.atTurn(turn) : ""),
    es: sentence(expectation, definition, "es") + (turn ? es.atTurn(turn) : ""),
  };
}
