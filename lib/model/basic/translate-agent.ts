import type { Definition } from "@/lib/definition/schema/definition";
import type { Language, Localized } from "@/lib/language/languages";
import { stockReason, stockRequest } from "@/lib/language/stock-wording";
import { localize } from "@/lib/language/texts";

/** `names` leads from a translated reason's name to the agent's own. */
type Translation = { translated: Definition; names: Map<string, string> };

const translations = new WeakMap<Definition, Localized<Translation>>();

function translate(definition: Definition, language: Language): Translation {
  const pairs = definition.handoff.reasons.flatMap((own) => {
    const stock = stockReason(language, ({ when }) => when === own.when);
    return stock ? { own, stock } : [];
  });
  // With no rival in its language, "change my appointment" would be the best match for "book an appointment".
  const procedures = definition.procedures.map((own) => ({
    ...own,
    ...stockRequest(language, ({ trigger }) => trigger === own.trigger),
  }));
  const handoff = { ...definition.handoff, reasons: pairs.map(({ stock }) => stock) };
  return {
    translated: { ...definition, procedures, handoff },
    names: new Map(pairs.map(({ own, stock }) => [stock.name, own.name])),
  };
}

/** The agent as its template words it in another language, for matching reasons. Those that were edited are left out. */
export function translateAgent(definition: Definition, language: Language): Translation {
  const all = translations.get(definition) ?? localize((one) => translate(definition, one));
  translations.set(definition, all);
  return all[language];
}
