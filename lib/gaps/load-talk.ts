import { and, asc, eq, gte, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { conversations, messages } from "@/db/schema/conversations";
import { traces } from "@/db/schema/log";
import { maskedText } from "@/lib/engine/mask";
import type { TraceEvent } from "@/lib/engine/trace";
import { type MessagePart, textOf } from "@/lib/protocol/parts";
import { loadSensitive } from "@/lib/traces/load-sensitive";
import type { Asking } from "./find-gaps";
import { namesIn } from "./strip/names";
import { QUESTION_READ } from "./strip/strip";
import type { Said } from "./team-answer";

/** How far around the question a conversation is read: in positions before it, and in messages from there. */
const LOOK_BACK = 100;
const MAX_MESSAGES = 80;
/** A shorter value turns up by chance, and a longer one is not repeated word for word. */
const isDistinctive = ({ length }: string) => length >= 4 && length <= 200;

/** An option that they picked is the business's own wording, so only what they typed counts. */
function typedIn(part: MessagePart): unknown[] {
  if (part.type !== "action") return [];
  const given = new Map(Object.entries(part.value ?? {}));
  return (part.fields ?? []).flatMap(({ name, options }) => (options ? [] : [given.get(name)]));
}

const answeredIn = (event: TraceEvent): unknown[] =>
  event.type === "variables" ? event.variables.flatMap(({ value, trusted }) => (trusted ? [] : [value])) : [];

/** The conversation around a question, with the names and the values of those who took part in it. */
export async function loadTalk({ id, conversationId, name }: Asking) {
  const isOwn = eq(messages.conversationId, conversationId);
  const place = db()
    .select({ position: messages.position })
    .from(messages)
    .where(and(isOwn, eq(messages.id, id)));
  const { user, pageVariables } = conversations;
  const [rows, [conversation], sensitiveIn] = await Promise.all([
    db()
      .select({
        id: messages.id,
        role: messages.role,
        parts: messages.parts,
        author: messages.author,
        events: traces.events,
      })
      .from(messages)
      .leftJoin(traces, and(eq(traces.messageId, messages.id), eq(traces.conversationId, conversationId)))
      .where(and(isOwn, gte(messages.position, sql`(${place}) - ${LOOK_BACK}`)))
      .orderBy(asc(messages.position))
      .limit(MAX_MESSAGES),
    db().select({ user, pageVariables }).from(conversations).where(eq(conversations.id, conversationId)),
    loadSensitive([conversationId]),
  ]);
  const sensitive = sensitiveIn.get(conversationId) ?? [];
  const said = rows.map(({ id, role, parts }): Said => ({ id, role, text: maskedText(textOf(parts), sensitive) }));
  const values = [
    ...Object.values({ ...conversation?.pageVariables, ...conversation?.user }),
    ...rows.flatMap(({ parts, events }) => [...parts.flatMap(typedIn), ...(events ?? []).flatMap(answeredIn)]),
  ]
    .flatMap((value) => (typeof value === "string" || typeof value === "number" ? String(value).trim() : []))
    .filter(isDistinctive);
  // A form's «Marta Gil» is a name too, and the team will say only «Marta».
  const isName = (value: string) => /^\p{Lu}\p{Ll}+(?: \p{L}+){0,3}$/u.test(value) && / \p{Lu}/u.test(value);
  const names = [
    name,
    ...values.filter(isName),
    ...rows.flatMap(({ author }) => author ?? []),
    ...said.flatMap(({ role, text }) => (role === "assistant" ? [] : namesIn(text.slice(0, QUESTION_READ)))),
  ];
  return { said, sensitive, names, values: [...new Set(values)].filter((value) => !isName(value)) };
}
