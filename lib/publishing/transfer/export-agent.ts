import contentDisposition from "content-disposition";
import { db } from "@/db/client";
import { loadAgent } from "@/lib/agents/load-agent";
import { routedAgents } from "@/lib/agents/routed-agents";
import { contentOf } from "@/lib/definition/test-case";
import { exportDocument } from "@/lib/knowledge/export-document";
import { findRevisions } from "@/lib/knowledge/revisions";
import { exportSources } from "@/lib/knowledge/sources/portable-sources";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { listCases } from "@/lib/test-cases/cases";
import type { Admin } from "@/lib/workspaces/actor";
import { type AgentFile, FORMAT, oversized } from "./agent-file";
import { MAX_FILE_BYTES } from "./bounds";
import { withoutCredentials } from "./without-credentials";

const unready = (title = "?") => new AppError("conflict", texts.publishing.transfer.documentNotReady({ title }));

/** The draft with its documents and cases: all of them, or an error. */
export async function packAgent(admin: Admin, agentId: string): Promise<AgentFile> {
  const agent = await loadAgent(admin, agentId);
  const { documents: refs, ...definition } = agent.draft;
  const agents = (await routedAgents(db(), agent, definition)).map(({ id, draft: { name } }) => ({ id, name }));
  const revisions = (await findRevisions(db(), agentId, refs)).map((revision) => {
    if (revision?.status !== "ready") throw unready(revision?.title);
    return revision;
  });
  if (revisions.reduce((sum, { characters }) => sum + characters, 0) > MAX_FILE_BYTES) throw oversized();
  const documents = [];
  for (const [index, revision] of revisions.entries())
    documents.push(await exportDocument(revision, refs[index]?.source));
  const cases = (await listCases(admin, agentId)).map(contentOf);
  return {
    ...FORMAT,
    definition,
    documents,
    ...(await exportSources(agent)),
    cases,
    ...(agents.length > 0 && { agents }),
  };
}

/** Indented and undated, so that a team can keep it in version control. */
export async function exportAgent(admin: Admin, agentId: string): Promise<Response> {
  const file = await packAgent(admin, agentId);
  const definition = { ...file.definition, tools: withoutCredentials(file.definition.tools) };
  const text = `${JSON.stringify({ ...file, definition }, null, 2)}\n`;
  // An agent too large to import is refused here too.
  if (Buffer.byteLength(text) > MAX_FILE_BYTES) throw oversized();
  return new Response(text, {
    headers: {
      "content-type": "application/json",
      "content-disposition": contentDisposition(`${agentId}.cauce.json`),
      "cache-control": "no-store",
    },
  });
}
