import type { PlanName } from "@/lib/definition/plans";
import { type Definition, definitionSchema } from "@/lib/definition/schema/definition";
import type { CaseInput } from "@/lib/definition/test-case";
import type { Language } from "@/lib/language/languages";
import { textsIn } from "@/lib/language/texts";
import { type Ability, abilities, addAbility, withBasics } from "@/lib/onboarding/simple/abilities";
import { abilityCases } from "@/lib/onboarding/simple/ability-cases";
import { fieldsIn, type Recipe, recipesIn } from "@/lib/onboarding/simple/recipes";
import { asksForPerson, says, script } from "@/lib/test-cases/write-case";
import type { Template } from "./template";

type Trade = {
  words: { name: string; description: string; agentName: string; role: string };
  /** Its abilities, each with what differs from the usual recipe. */
  takes: Partial<Record<Ability, Partial<Recipe>>>;
  reasons: { name: string; when: string; message?: string; says: string }[];
  rules: Definition["limits"]["rules"];
  questions: string[];
};

/** Basic mode matches a short reason better than a long one, so each sign of an emergency has its own. */
export function emergenciesIn(language: Language): Trade["reasons"] {
  const { emergency, pain, bleeding, fainting } = textsIn(language).trades.clinic;
  return [emergency, pain, bleeding, fainting].map((sign) => ({ ...emergency, ...sign }));
}

function tradesIn(language: Language) {
  const { clinic, shop, restaurant, estate, questions: asks } = textsIn(language).trades;
  const { medical, stock, deadlines, haggling } = textsIn(language).starters.rules;
  return {
    clinic: {
      words: clinic,
      takes: { bookings: { ...clinic.booking, fields: fieldsIn(language, "service", "day", "time") } },
      reasons: [...emergenciesIn(language), clinic.results],
      rules: [{ ...medical, action: "replace" }],
      questions: [asks.hours, asks.insurance],
    },
    shop: {
      words: shop,
      takes: { leads: {}, orders: {} },
      reasons: [shop.returns, shop.late],
      rules: [stock, deadlines],
      questions: [asks.shipping, asks.payment],
    },
    restaurant: {
      words: restaurant,
      takes: {
        bookings: { ...restaurant.booking, fields: fieldsIn(language, "people", "day", "time", "notes") },
        orders: { examples: [...textsIn(language).abilities.orders.examples, ...restaurant.orderExamples] },
      },
      reasons: [restaurant.allergy, { ...restaurant.allergy, ...restaurant.intolerance }, restaurant.event],
      rules: [{ ...restaurant.rule, action: "handoff" }],
      questions: [asks.menu, asks.hours],
    },
    estate: {
      words: estate,
      takes: {
        leads: { examples: estate.leadExamples },
        bookings: { ...estate.booking, fields: fieldsIn(language, "property", "day", "time") },
      },
      reasons: [estate.offer, estate.repair],
      rules: [estate.rule, { ...haggling, action: "handoff" }],
      questions: [asks.areas, asks.where],
    },
  } satisfies Record<string, Trade>;
}

export type TradeId = keyof ReturnType<typeof tradesIn>;

function definitionOf({ words, takes, reasons, rules, questions }: Trade, language: Language, plan: PlanName) {
  const basics = withBasics(
    definitionSchema.parse({ name: words.agentName, language, limits: { rules }, widget: { questions } }),
  );
  const own = reasons.map(({ says: _says, ...reason }) => reason);
  return abilities.reduce<Definition>(
    (definition, ability) =>
      takes[ability]
        ? addAbility(definition, ability, plan, { ...recipesIn(language)[ability], ...takes[ability] })
        : definition,
    { ...basics, prompt: `${words.role} ${basics.prompt}`, handoff: { reasons: [...own, ...basics.handoff.reasons] } },
  );
}

/** A kind of business. It publishes as it is on any plan, and states no fact: those come from its knowledge. */
export const trade =
  (id: TradeId): Template =>
  (t, language, plan) => {
    const chosen: Trade = tradesIn(language)[id];
    const definition = definitionOf(chosen, language, plan);
    const handoffs = chosen.reasons.map(
      (reason): CaseInput => ({
        name: textsIn(language).abilities.cases.handsOff({ name: reason.name }),
        customer: script(says(reason.says)),
        expectations: [{ type: "handoff" }],
      }),
    );
    const { name, description } = chosen.words;
    return { name, description, definition, cases: [...abilityCases(definition), ...handoffs, asksForPerson(t)] };
  };
