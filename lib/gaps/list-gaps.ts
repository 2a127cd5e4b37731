import { and, eq, inArray, max } from "drizzle-orm";
import { db } from "@/db/client";
import { messages } from "@/db/schema/conversations";
import { loadAgent } from "@/lib/agents/load-agent";
import { textsOf } from "@/lib/checks/prices/sources/configured";
import type { Definition } from "@/lib/definition/schema/definition";
import { maskedText } from "@/lib/engine/mask";
import { loadCorpus } from "@/lib/knowledge/search/corpus";
import { loadHits } from "@/lib/knowledge/search/load-hits";
import { rankByWords } from "@/lib/knowledge/search/rank-by-words";
import { inEvery } from "@/lib/language/words";
import type { Page } from "@/lib/protocol/conversation";
import type { Admin } from "@/lib/workspaces/actor";
import { type Asking, type FoundGap, findGaps } from "./find-gaps";
import { loadTalk } from "./load-talk";
import { detailsIn } from "./strip/details";
import { stripQuestion } from "./strip/strip";
import { teamAnswer } from "./team-answer";
import type { Gap, GapsQuery } from "./views";

const WORDINGS_SHOWN = 5;
const CONVERSATIONS_SHOWN = 20;
/** How many of the conversations that the team wrote in are read for an answer. */
const CONVERSATIONS_READ = 3;
const PASSAGES_READ = 10;

type Agent = { id: string; draft: Definition };

/**
 * The business's own texts that may hold these details. They are searched for by words alone, since a search by meaning
 * would send a customer's details to the provider.
 */
async function publishedAbout({ id, draft }: Agent, details: string[]): Promise<string> {
  if (details.length === 0) return "";
  const corpus = await loadCorpus(id, draft.documents);
  const queries = corpus.revisions.length > 0 ? [details.join(" "), inEvery(({ gaps }) => gaps.contact)] : [];
  const places = await Promise.all(queries.map((query) => rankByWords(corpus, query, PASSAGES_READ)));
  const passages = await loadHits(corpus, [...new Set(places.flat())]);
  const defaults = draft.variables.map((variable) => variable.default);
  return [...textsOf(draft), ...defaults, ...passages.map(({ text }) => text)].join("\n");
}

/** A question, and the team's answer to it, stripped of all that its conversation's record knows to be personal. */
async function strip(agent: Agent, asking: Asking) {
  const { said, sensitive, names, values } = await loadTalk(asking);
  const written = maskedText(asking.written, sensitive);
  const replies = said.flatMap(({ role, text }) => (role === "team" ? text : []));
  const published = await publishedAbout(agent, detailsIn([written, ...replies].join("\n"), values));
  const known = { names, values, published };
  return {
    question: stripQuestion(written, known),
    answer: teamAnswer(said, asking.id, asking.question, known),
  };
}

async function proposalFor(agent: Agent, askings: Asking[]): Promise<Gap["proposal"]> {
  const ids = askings.map(({ conversationId }) => conversationId);
  const rows = await db()
    .select({ id: messages.conversationId, at: max(messages.createdAt) })
    .from(messages)
    .where(and(inArray(messages.conversationId, ids), eq(messages.role, "team")))
    .groupBy(messages.conversationId);
  const lastReply = new Map(rows.map(({ id, at }) => [id, at]));
  const followed = askings.filter(({ conversationId, askedAt }) => askedAt <= (lastReply.get(conversationId) ?? 0));
  for (const asking of followed.slice(0, CONVERSATIONS_READ)) {
    const { answer } = await strip(agent, asking);
    if (answer) return { answer, conversationId: asking.conversationId };
  }
  return null;
}

async function questionOf(agent: Agent, { wordings: [usual] }: FoundGap): Promise<string> {
  return usual ? (await strip(agent, usual)).question : "";
}

async function viewOf(agent: Agent, gap: FoundGap): Promise<Gap> {
  const { id, askings, wordings, customers, lastAskedAt } = gap;
  const firstIn = new Map(askings.map(({ conversationId, askedAt }) => [conversationId, askedAt.toISOString()]));
  return {
    id,
    question: await questionOf(agent, gap),
    wordings: wordings.slice(1, WORDINGS_SHOWN + 1).map(({ question }) => question),
    customers,
    lastAskedAt: lastAskedAt.toISOString(),
    conversations: [...firstIn].slice(0, CONVERSATIONS_SHOWN).map(([id, askedAt]) => ({ id, askedAt })),
    proposal: await proposalFor(agent, askings),
  };
}

export async function listGaps(admin: Admin, agentId: string, query: GapsQuery): Promise<Page<Gap>> {
  const agent = await loadAgent(admin, agentId);
  const gaps = (await findGaps(agentId)).filter(({ status }) => status === query.status);
  const start = Number(query.cursor ?? 0);
  const end = start + query.limit;
  const data: Gap[] = [];
  for (const gap of gaps.slice(start, end)) data.push(await viewOf(agent, gap));
  return { data, nextCursor: end < gaps.length ? String(end) : null };
}

/** The most pressing of the open gaps that were asked since then, each with its count of customers. The caller has authorised the agent. */
export async function topGaps(agent: Agent, since: Date, count: number) {
  const gaps = (await findGaps(agent.id, since)).filter(({ status }) => status === "open").slice(0, count);
  return Promise.all(gaps.map(async (gap) => ({ question: await questionOf(agent, gap), count: gap.customers })));
}
