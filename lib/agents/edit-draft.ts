import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import type { Database } from "@/db/connection";
import { agents } from "@/db/schema/agents";
import { diff } from "@/lib/definition/diff";
import { applyPatch, type DefinitionPatch } from "@/lib/definition/edits/apply-patch";
import { changedTypes } from "@/lib/definition/edits/changed-types";
import { type Rename, renameProblem, withRename } from "@/lib/definition/edits/rename/rename";
import type { Fields } from "@/lib/definition/fields";
import type { Definition } from "@/lib/definition/schema/definition";
import { texts } from "@/lib/language/texts";
import { AppError, invalid } from "@/lib/platform/errors";
import type { Admin } from "@/lib/workspaces/actor";
import { admitDraft, loadPlan } from "./admit-draft";
import { type AgentView, agentView } from "./agent-view";
import { type AgentRow, lockAgent } from "./load-agent";
import { loadVersion } from "./load-version";
import { renameInCases } from "./stored-cases";

type EditOptions = {
  /** The revision that the caller last saw. Without it, the edit wins. */
  revision?: number;
  /** The one thing being edited, as a key of `diff`. Only it is checked for conflicts, not the edit's side effects. */
  subject?: string;
  /**
   * The result replaces the whole draft, as in a restore, so its procedures are not treated as edits of the current
   * ones.
   */
  replaces?: boolean;
  /** What the change renames, for the test cases to follow. */
  renames?: Rename[];
  /** Commits with the edit, even one that changes nothing. If it throws, there is no edit. */
  alongside?: (tx: Database) => Promise<unknown>;
};

function refuseConflicts(agent: AgentRow, keys: string[], { revision, subject }: EditOptions): void {
  if (revision === undefined) return;
  if (revision > agent.revision) {
    throw new AppError("conflict", texts.agents.noSuchRevision({ revision, current: agent.revision }));
  }
  const issues = keys
    .filter((key) => key === (subject ?? key) && (agent.changedAt[key] ?? 0) > revision)
    .map((path) => ({ path, message: texts.agents.changedMeanwhile }));
  if (issues.length > 0) throw new AppError("conflict", texts.agents.changedMeanwhile, { issues });
}

async function differsFromPublished(tx: Database, { id, publishedVersion }: AgentRow, draft: Definition) {
  return publishedVersion === null || diff(await loadVersion(id, publishedVersion, tx), draft).length > 0;
}

/** The one way to change a draft. `change` gets the newest one, under a lock, so concurrent edits lose nothing. */
export function editDraft(
  admin: Admin,
  agentId: string,
  change: (draft: Definition, revision: number) => unknown,
  options: EditOptions = {},
): Promise<AgentView> {
  return db().transaction(async (tx) => {
    const agent = await lockAgent(tx, admin, agentId);
    const draft = admitDraft(change(agent.draft, agent.revision), await loadPlan(admin.workspaceId, tx), agent.draft);
    const retyped = options.replaces ? [] : changedTypes(agent.draft, draft);
    if (retyped.length > 0) throw invalid(retyped);

    const keys = diff(agent.draft, draft).map(({ key }) => key);
    refuseConflicts(agent, keys, options);
    await options.alongside?.(tx);
    if (JSON.stringify(draft) === JSON.stringify(agent.draft)) return agentView(agent);

    const revision = agent.revision + 1;
    const edited = {
      name: draft.name,
      draft,
      revision,
      changedAt: { ...agent.changedAt, ...Object.fromEntries(keys.map((key) => [key, revision])) },
      hasUnpublishedChanges: await differsFromPublished(tx, agent, draft),
      updatedAt: new Date(),
    };
    await tx.update(agents).set(edited).where(eq(agents.id, agentId));
    await renameInCases(tx, agentId, options.renames ?? [], draft);
    return agentView({ ...agent, ...edited });
  });
}

export function patchAgent(admin: Admin, agentId: string, patch: DefinitionPatch | Fields, revision?: number) {
  return editDraft(admin, agentId, (draft) => applyPatch(draft, patch), { revision });
}

export function checkedRename(draft: Definition, rename: Rename): Definition {
  const problem = renameProblem(draft, rename);
  if (problem) throw invalid([problem]);
  return withRename(draft, rename);
}

export function renameInDraft(admin: Admin, agentId: string, rename: Rename, revision?: number) {
  return editDraft(admin, agentId, (draft) => checkedRename(draft, rename), { revision, renames: [rename] });
}
