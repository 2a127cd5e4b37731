import { texts } from "@/lib/language/texts";
import { cardKinds } from "@/lib/protocol/parts";
import { type Problem, problem } from "./problem";
import { walkSteps } from "./procedures/walk-steps";
import type { Action } from "./schema/action";
import type { Definition } from "./schema/definition";

export const planNames = ["free", "starter", "growth", "scale", "enterprise"] as const;
export type PlanName = (typeof planNames)[number];

type CardType = Action["type"];

/** `instructions` is per agent, and null when unlimited. */
type PlanLimits = { instructions: number | null; cards: readonly CardType[] };

export const plans: Record<PlanName, PlanLimits> = {
  free: { instructions: 3, cards: ["consent"] },
  starter: { instructions: 5, cards: ["consent", "confirm"] },
  growth: { instructions: 15, cards: cardKinds },
  scale: { instructions: 30, cards: cardKinds },
  enterprise: { instructions: null, cards: cardKinds },
};

/** Every card with the item that holds it. Deleted procedures do not count. */
function cardsOf({ instructions, procedures }: Definition) {
  return [
    ...instructions.flatMap(({ id, name, action }, index) =>
      action
        ? [{ owner: `instructions.${id}`, name, path: `instructions.${index}.action.type`, type: action.type }]
        : [],
    ),
    ...procedures.flatMap((procedure, index) => {
      if (procedure.type === "free" || procedure.deletedAt) return [];
      const holder = { owner: `procedures.${procedure.id}`, name: procedure.name };
      return [...walkSteps(procedure.steps, `procedures.${index}.steps`)].flatMap(({ step, path }) =>
        step.type === "card" ? [{ ...holder, path: `${path}.action.type`, type: step.action.type }] : [],
      );
    }),
  ];
}

/** What a definition has beyond a plan. Given `before`, only what was added since, so a downgrade still allows edits. */
export function planProblems(definition: Definition, plan: PlanName, before?: Definition): Problem[] {
  const problems: Problem[] = [];
  const { instructions: limit, cards } = plans[plan];

  const count = definition.instructions.length;
  const known = new Set(before?.instructions.map(({ id }) => id));
  if (limit !== null && count > limit && definition.instructions.some(({ id }) => !known.has(id))) {
    problems.push(problem("instructions", texts.definition.planInstructions({ plan, limit, count })));
  }

  const held = before ? cardsOf(before).map(({ owner, type }) => `${owner} ${type}`) : [];
  for (const { owner, name, path, type } of cardsOf(definition).filter((card) => !cards.includes(card.type))) {
    const index = held.indexOf(`${owner} ${type}`);
    if (index >= 0) held.splice(index, 1);
    else {
      problems.push(problem(path, texts.definition.planLacksCard({ plan, type, name })));
    }
  }
  return problems;
}
