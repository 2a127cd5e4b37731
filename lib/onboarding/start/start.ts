import { and, eq, notInArray } from "drizzle-orm";
import { db } from "@/db/client";
import { agents } from "@/db/schema/agents";
import { starts } from "@/db/schema/starts";
import { loadPlan } from "@/lib/agents/admit-draft";
import { createAgent, deleteAgent } from "@/lib/agents/create-agent";
import { editDraft } from "@/lib/agents/edit-draft";
import { type AgentRow, loadAgent } from "@/lib/agents/load-agent";
import { addSource, removeSource } from "@/lib/knowledge/sources/edit-sources";
import { sourcesOf } from "@/lib/knowledge/sources/load-source";
import { newSourceSchema } from "@/lib/knowledge/sources/views";
import { texts, textsIn } from "@/lib/language/texts";
import { wordingSchema } from "@/lib/model/tasks/word-agent";
import { abilities, setAbility } from "@/lib/onboarding/simple/abilities";
import { abilityCases } from "@/lib/onboarding/simple/ability-cases";
import { AppError } from "@/lib/platform/errors";
import type { Access } from "@/lib/platform/http/route";
import { parse } from "@/lib/platform/parse";
import { loadProvider } from "@/lib/providers/load-provider";
import { publishAgent } from "@/lib/publishing/publish-agent";
import { insertCases, loadCases } from "@/lib/test-cases/cases";
import { asksForPerson } from "@/lib/test-cases/write-case";
import { identifyMember } from "@/lib/workspaces/access";
import { type Admin, requireAdmin } from "@/lib/workspaces/actor";
import { buildAgent } from "./build-agent";
import { followProposal } from "./follow-proposal";
import { askForWording, proposeAgent, study } from "./propose-agent";
import { type Choices, choicesSchema, type Locale, type Revision, type Start, type StartChanges } from "./views";

type Member = { workspaceId: string; userId: string };
type Starter = Admin & Member;

/** A start is a signed-in admin's own. */
export const asStarter: Access<Starter> = {
  scheme: "session",
  async identify(request) {
    const member = await identifyMember(request);
    return { ...requireAdmin(member), userId: member.userId };
  },
};

const ownStart = ({ workspaceId, userId }: Member) =>
  and(eq(starts.workspaceId, workspaceId), eq(starts.userId, userId));

export async function findStart(starter: Member): Promise<Start | null> {
  const [row] = await db()
    .select({ agentId: starts.agentId, step: starts.step, version: agents.publishedVersion })
    .from(starts)
    .innerJoin(agents, eq(agents.id, starts.agentId))
    .where(ownStart(starter));
  return row ? { agentId: row.agentId, step: row.step, isPublished: row.version !== null } : null;
}

/** Whether the workspace has no agent but the given ones and the member's unfinished one. */
export async function isYetToStart(member: Member, ignored: string[]): Promise<boolean> {
  const start = await findStart(member);
  const others = notInArray(agents.id, start?.isPublished === false ? [...ignored, start.agentId] : ignored);
  return (await db().$count(agents, and(eq(agents.workspaceId, member.workspaceId), others))) === 0;
}

async function loadStart(starter: Starter) {
  const [start] = await db().select().from(starts).where(ownStart(starter));
  if (!start) throw new AppError("conflict", texts.start.notBegun);
  return {
    start: { ...start, choices: choicesSchema.parse(start.choices) },
    agent: await loadAgent(starter, start.agentId),
  };
}

/** The agent stays, as any other. */
export async function leaveStart(starter: Starter): Promise<void> {
  await db().delete(starts).where(ownStart(starter));
}

/** Creates the agent, unless the member has one that is not yet published. */
export async function beginStart(starter: Starter, locale: Locale): Promise<Start> {
  const begun = await findStart(starter);
  if (begun && !begun.isPublished) return begun;
  if (begun)
    await db()
      .delete(starts)
      .where(and(ownStart(starter), eq(starts.agentId, begun.agentId)));

  const { workspaceId, userId } = starter;
  const { id, draft } = await createAgent(starter, buildAgent({ locale }, await loadPlan(workspaceId)));
  const row = { workspaceId, userId, agentId: id, choices: { locale }, proposed: draft };
  const [won] = await db().insert(starts).values(row).onConflictDoNothing().returning();
  if (won) return { agentId: id, step: won.step, isPublished: false };
  // Another tab got there first.
  await deleteAgent(starter, id);
  return beginStart(starter, locale);
}

/** The new site is added first, so an address that is refused leaves the old one as it was. */
async function replaceSite(starter: Starter, agent: AgentRow, url: string): Promise<void> {
  const [old] = await sourcesOf(agent);
  const input = { url, autoPublish: old?.autoPublish ?? true };
  const added = url.trim() ? await addSource(starter, agent.id, parse(newSourceSchema, input)) : undefined;
  if (old && old.id !== added?.sourceId) await removeSource(starter, { agentId: agent.id, sourceId: old.id });
}

/** Choosing a template also chooses its abilities. */
const withChanges = (choices: Choices, { template, language, abilities }: StartChanges): Choices => ({
  locale: choices.locale,
  template: template ?? choices.template,
  language: language ?? choices.language,
  abilities: { ...(!template && choices.abilities), ...abilities },
});

/** Takes the owner's answers, and proposes again from all that is known by now. */
export async function reviseStart(starter: Starter, changes: StartChanges): Promise<Revision> {
  if (changes.site !== undefined) await replaceSite(starter, (await loadStart(starter)).agent, changes.site);
  const { start, agent } = await loadStart(starter);
  const choices = withChanges(start.choices, changes);
  const found = await study(agent, choices);
  const wording = start.wording?.basis === found.basis ? start.wording : undefined;
  const words = wordingSchema.safeParse(wording?.words).data;
  // The greeting follows a name that the owner corrected, but that name is never recorded as proposed.
  const ownName = agent.draft.name === start.proposed.name ? undefined : agent.draft.name.trim();
  const { definition, ...rest } = await proposeAgent({ ...found, name: ownName || found.name }, words);
  const proposed = ownName === undefined ? definition : { ...definition, name: start.proposed.name };

  if (agent.publishedVersion === null) {
    const plan = await loadPlan(starter.workspaceId);
    await editDraft(starter, agent.id, (draft) =>
      // A switch must also work on a procedure that was changed in the editor, which no proposal touches.
      abilities.reduce(
        (now, ability) => {
          const on = changes.abilities?.[ability];
          return on === undefined ? now : setAbility(now, ability, on, plan);
        },
        followProposal(draft, start.proposed, proposed),
      ),
    );
    await db().update(starts).set({ step: changes.step, choices, proposed }).where(ownStart(starter));
  }
  const canBeWorded = !wording && found.pages.length > 0 && (await loadProvider(starter.workspaceId)) !== undefined;
  return { ...rest, canBeWorded };
}

/** Slow, so it only stores the model's words. The next revision uses them. */
export async function wordStart(starter: Starter): Promise<void> {
  const { start, agent } = await loadStart(starter);
  const found = await study(agent, start.choices);
  const wording = { basis: found.basis, words: await askForWording(found) };
  await db()
    .update(starts)
    .set({ wording })
    .where(and(ownStart(starter), eq(starts.agentId, agent.id)));
}

/** Test cases are written last, since until then the abilities may change. */
export async function publishStart(starter: Starter): Promise<void> {
  const { agent } = await loadStart(starter);
  if (agent.publishedVersion !== null) return;
  const { id, draft } = await publishAgent(starter, agent.id);
  if ((await loadCases(db(), id)).length > 0) return;
  await insertCases(db(), id, [...abilityCases(draft), asksForPerson(textsIn(draft.language).templates)]);
}
