import { setImmediate } from "node:timers/promises";
import { and, desc, eq, gte, isNull, ne, or, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { identities } from "@/db/schema/contacts";
import { conversations } from "@/db/schema/conversations";
import { settledQuestions, traceMarks, traces } from "@/db/schema/log";
import { DAY_MS } from "@/lib/definition/template/dates";
import { plain } from "@/lib/engine/procedures/reading/found";
import { hasSubject } from "@/lib/traces/unanswered";
import { groupQuestions } from "./group";
import { QUESTION_READ, stripQuestion } from "./strip/strip";
import { REMOVED } from "./views";

/** Only the latest are read, so the work is the same for any size of log. */
const MAX_QUESTIONS = 2000;
/** A customer who asked this long ago counts half as much as one who asked today. */
const HALF_LIFE_MS = 14 * DAY_MS;

function readQuestions(agentId: string, since?: Date) {
  const { outcome } = settledQuestions;
  return db()
    .select({
      id: traces.messageId,
      conversationId: traces.conversationId,
      written: sql<string>`left(${traces.customerMessage}, ${QUESTION_READ})`,
      askedAt: traceMarks.createdAt,
      outcome,
      customer: sql<string>`coalesce(${identities.contactId}, ${conversations.customerId})`,
      name: sql<string>`concat_ws(' ', ${identities.name}, ${identities.teamName})`,
    })
    .from(traceMarks)
    .innerJoin(traces, eq(traces.messageId, traceMarks.messageId))
    .innerJoin(conversations, eq(conversations.id, traces.conversationId))
    .leftJoin(
      identities,
      and(eq(identities.agentId, conversations.agentId), eq(identities.customerId, conversations.customerId)),
    )
    .leftJoin(settledQuestions, eq(settledQuestions.messageId, traces.messageId))
    .where(
      and(
        eq(traceMarks.agentId, agentId),
        eq(traceMarks.kind, "gap"),
        or(isNull(outcome), ne(outcome, "answered")),
        since && gte(traceMarks.createdAt, since),
      ),
    )
    .orderBy(desc(traceMarks.createdAt), desc(traces.messageId))
    .limit(MAX_QUESTIONS);
}

/** One time that a question went unanswered. `id` is the reply's. */
export type Asking = Awaited<ReturnType<typeof readQuestions>>[number] & { question: string };

/** One of each wording, those that lost no detail first, and then the most usual, the best punctuated and the shortest. */
function wordingsOf(askings: Asking[]): Asking[] {
  const counted = new Map<string, { asking: Asking; times: number }>();
  for (const asking of askings) {
    const words = plain(asking.question);
    counted.set(words, { asking, times: (counted.get(words)?.times ?? 0) + 1 });
  }
  const lostDetail = ({ question }: Asking) => Number(question.includes(REMOVED));
  const marks = ({ question }: Asking) => Number(question.startsWith("¿")) + Number(question.endsWith("?"));
  return [...counted.values()]
    .sort(
      (a, b) =>
        lostDetail(a.asking) - lostDetail(b.asking) ||
        b.times - a.times ||
        marks(b.asking) - marks(a.asking) ||
        a.asking.question.length - b.asking.question.length,
    )
    .map(({ asking }) => asking);
}

function summarise(oldestFirst: Asking[], now: number) {
  const lastAsked = [...new Map(oldestFirst.map(({ customer, askedAt }) => [customer, askedAt.getTime()])).values()];
  return {
    id: oldestFirst[0]?.id ?? "",
    askings: oldestFirst.toReversed(),
    wordings: wordingsOf(oldestFirst),
    // Asked again after it was dismissed, it comes back with all who ever asked it.
    status: oldestFirst.every(({ outcome }) => outcome === "dismissed") ? "dismissed" : "open",
    customers: lastAsked.length,
    lastAskedAt: new Date(Math.max(...lastAsked)),
    weight: lastAsked.reduce((sum, time) => sum + 0.5 ** ((now - time) / HALF_LIFE_MS), 0),
  };
}

export type FoundGap = ReturnType<typeof summarise>;

/** An agent's gaps, the most pressing first. They are worked out from the log, so they go when its conversations do. */
export async function findGaps(agentId: string, since?: Date): Promise<FoundGap[]> {
  const askings: Asking[] = [];
  for (const row of (await readQuestions(agentId, since)).toReversed()) {
    // Lets customers' turns run meanwhile.
    await setImmediate();
    const question = stripQuestion(row.written, { names: [row.name] });
    if (hasSubject(question)) askings.push({ ...row, question });
  }
  const now = Date.now();
  return (await groupQuestions(askings)).map((group) => summarise(group, now)).sort((a, b) => b.weight - a.weight);
}
