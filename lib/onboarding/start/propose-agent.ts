import { loadPlan } from "@/lib/agents/admit-draft";
import { type AgentRow, loadAgent } from "@/lib/agents/load-agent";
import { AMOUNT } from "@/lib/checks/coverage";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { createKnowledge } from "@/lib/knowledge/create-knowledge";
import { siteFactsSchema } from "@/lib/knowledge/reading/page/site-facts";
import { loadCorpus } from "@/lib/knowledge/search/corpus";
import { sourcesOf } from "@/lib/knowledge/sources/load-source";
import { textsIn } from "@/lib/language/texts";
import { connect } from "@/lib/model/connect";
import { type Wording, wordAgent } from "@/lib/model/tasks/word-agent";
import { log } from "@/lib/platform/log";
import { enforceRateLimits } from "@/lib/platform/rate-limit";
import { loadProvider } from "@/lib/providers/load-provider";
import type { Admin } from "@/lib/workspaces/actor";
import { buildAgent, languageOf, templateOf } from "./build-agent";
import { pickQuestions, withReasons } from "./pick-questions";
import { vetWording } from "./vet-wording";
import type { Choices, ProposalRequest, ProposalView } from "./views";

const MAX_NAME = 60;
const LEAST_PATIENCE_MS = 45_000;
const READ_CHARACTERS = 4000;

/** The name goes into the prompt and the greeting, where a page's title must not become a template or a price. */
function nameIn(title = ""): string | undefined {
  const name = title.replace(/[{}[\]]/g, "").trim();
  return name && name.length <= MAX_NAME && !AMOUNT.test(name) && !name.includes("%") ? name : undefined;
}

/** What an agent's first site and its documents have to tell so far. */
export async function study(agent: AgentRow, choices: Choices) {
  const { id, workspaceId, draft } = agent;
  const [source] = await sourcesOf(agent);
  const site = source && { url: source.url, facts: siteFactsSchema.safeParse(source.facts).data };
  const { revisions } = await loadCorpus(id, draft.documents);
  const language = languageOf(choices, site);
  return {
    ...{ workspaceId, choices, site, language },
    name: nameIn(site?.facts?.name),
    knowledge: createKnowledge({ id, workspaceId, definition: draft }),
    /** The home page first, since it has the shortest address, and files last. */
    pages: revisions.toSorted((a, b) => (a.url?.length ?? 9999) - (b.url?.length ?? 9999)),
    /** Changes when a model's wording stops being about this business, or in its language. */
    basis: `${language} ${revisions.length > 0 && (source?.id ?? revisions[0]?.documentId)}`,
  };
}

type Study = Awaited<ReturnType<typeof study>>;

/** Nothing if there is no model or no text, or if the model fails or is slow. */
export async function askForWording({ workspaceId, language, name = "", knowledge, pages }: Study) {
  const provider = await loadProvider(workspaceId);
  const home = provider && pages[0] && (await knowledge.read(pages[0].documentId, READ_CHARACTERS));
  if (!provider || !home) return undefined;
  await enforceRateLimits([{ key: `wordings:${workspaceId}`, perMinute: 10 }]);
  const business = { name, language, text: home.text, titles: pages.map(({ title }) => title) };
  const { ask, reviewMs } = connect(provider);
  // A review's time is far longer for a local model, which needs as much here.
  const signal = AbortSignal.timeout(Math.max(LEAST_PATIENCE_MS, reviewMs));
  const answer = await wordAgent(ask, business, signal).catch((err) => {
    log().warn({ err }, "The model did not word a proposal.");
  });
  return answer?.value && vetWording(answer.value, business);
}

export async function proposeAgent({ workspaceId, choices, site, name, knowledge }: Study, wording?: Wording) {
  const built = buildAgent(choices, await loadPlan(workspaceId), { site, name, wording });
  const given = [
    wording?.questions,
    [textsIn(built.language).trades.questions.hours],
    built.widget.questions,
    site?.facts?.questions,
  ].flatMap((list) => list ?? []);
  const { buttons, toTry } = await pickQuestions(built, knowledge, given);
  const definition = withReasons(built, wording?.reasons ?? [], toTry);
  return {
    template: templateOf(choices, site),
    questions: toTry,
    definition: definitionSchema.parse({ ...definition, widget: { ...definition.widget, questions: buttons } }),
  };
}

/** A proposal for any agent, from its knowledge. It changes nothing. */
export async function getProposal(admin: Admin, agentId: string, request: ProposalRequest): Promise<ProposalView> {
  const { useModel, ...decided } = request;
  const agent = await loadAgent(admin, agentId);
  const { language, timeZone, country } = agent.draft;
  const found = await study(agent, { ...decided, locale: { language, timeZone, country } });
  const wording = useModel ? await askForWording(found) : undefined;
  const { definition, ...rest } = await proposeAgent(found, wording);
  const { documents: _documents, routes: _routes, variables: _variables, ...proposed } = definition;
  return { ...rest, isWorded: wording !== undefined, definition: proposed };
}
