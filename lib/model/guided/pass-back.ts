import { catalogOf } from "@/lib/definition/procedures/catalog";
import { availableTools } from "@/lib/engine/gate/available-tools";
import type { ModelContext } from "@/lib/engine/ports";
import { buildScope } from "@/lib/engine/scope";
import type { Asker } from "./asker";
import { choose, indexed, type Menu, resembles } from "./choose";
import { type Choice, procedureChoice, routeChoices, toolChoices } from "./menu";

/** An agent that a request can be passed back to, with its menu. `holder` is the agent that would pass it. */
export type Sender = { id: string; holder: string; menu: Menu };

/** Not the one that has just sent the conversation here. */
export function sendersOf(context: ModelContext): Sender[] {
  const { visit, scope } = context;
  if (!visit) return [];
  return visit.senders.flatMap(({ id, definition }) => {
    if (id === visit.arrival?.from.id) return [];
    const theirs = { ...context, definition, scope: buildScope({ definition, now: scope.now }), visit: undefined };
    const menu = indexed(definition, [
      ...catalogOf(definition).map((procedure) => procedureChoice(procedure, theirs)),
      ...routeChoices(theirs),
      ...toolChoices(theirs, availableTools(definition)),
    ]);
    return { id, holder: visit.agent, menu };
  });
}

/** In the middle of a task most words are about that task, so a sender is asked only if they clearly resemble its menu. */
export const resembling = (senders: Sender[], text: string): Sender[] =>
  senders.filter(({ menu }) => resembles(menu, text));

/**
 * For words that are nothing on this agent's menu: the way back, if they are on a sender's. Each menu is a question of
 * its own, so no prompt holds two catalogs.
 */
export async function wayBack(asker: Asker, senders: Sender[], text: string): Promise<Choice | undefined> {
  for (const { id, holder, menu } of senders) {
    const choice = await choose(asker, { menu, text, before: [] });
    if (choice?.type === "route" && choice.agent === holder) return undefined;
    if (choice) return { id: `route:${id}`, name: choice.name, purpose: "", examples: [], type: "route", agent: id };
  }
  return undefined;
}
