import { and, eq, inArray } from "drizzle-orm";
import { db } from "@/db/client";
import { cards, conversations } from "@/db/schema/conversations";
import { asText } from "@/lib/definition/template/render";
import { cardAnswers } from "@/lib/engine/gate/card-answers";
import { spellings } from "@/lib/engine/mask";
import { readState } from "@/lib/engine/state";

/** Each conversation's sensitive answers. Forms are read too, since a handoff can come before the engine sees one. */
export async function loadSensitive(ids: string[]): Promise<Map<string, string[]>> {
  const states = await db()
    .select({ id: conversations.id, state: conversations.state })
    .from(conversations)
    .where(inArray(conversations.id, ids));
  const accepted = await db()
    .select({ id: cards.conversationId, shown: cards.shown, answer: cards.answer })
    .from(cards)
    .where(and(inArray(cards.conversationId, ids), eq(cards.status, "accepted")));

  return new Map(
    states.map(({ id, state }) => {
      const inForms = accepted
        .filter((card) => card.id === id)
        .flatMap(({ shown, answer }) => cardAnswers({ ...shown, value: answer?.value }))
        .filter(({ sensitive, value }) => sensitive && value !== undefined)
        .flatMap(({ value, wording }) => [asText(value), wording.value ?? ""]);
      return [id, [...new Set([...readState(state).sensitive, ...inForms].flatMap(spellings))]];
    }),
  );
}
