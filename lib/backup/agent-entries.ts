import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { versions } from "@/db/schema/agents";
import { loadAgent } from "@/lib/agents/load-agent";
import { readVersion } from "@/lib/agents/read-versions";
import type { Definition } from "@/lib/definition/schema/definition";
import { contentOf } from "@/lib/definition/test-case";
import { exportDocument } from "@/lib/knowledge/export-document";
import { findRevisions } from "@/lib/knowledge/revisions";
import { exportSources } from "@/lib/knowledge/sources/portable-sources";
import { type AgentFile, FORMAT } from "@/lib/publishing/transfer/agent-file";
import { MAX_FILE_BYTES } from "@/lib/publishing/transfer/bounds";
import { withoutCredentials } from "@/lib/publishing/transfer/without-credentials";
import { listCases } from "@/lib/test-cases/cases";
import type { Admin } from "@/lib/workspaces/actor";

const shareable = (definition: Definition) => ({ ...definition, tools: withoutCredentials(definition.tools) });
const sizeOf = (value: object) => Buffer.byteLength(JSON.stringify(value));

/**
 * An agent's files in a workspace's archive. Unlike an agent's own export it refuses nothing: a document with no text
 * is passed over, and one that would make the agent too large to import goes beside it.
 */
export async function* agentEntries(admin: Admin, agentId: string) {
  const entry = (name: string, value: object) => ({
    name: `agents/${agentId}/${name}.json`,
    input: JSON.stringify(value),
  });
  const agent = await loadAgent(admin, agentId);
  const { documents: refs, ...definition } = shareable(agent.draft);
  const file: AgentFile = {
    ...FORMAT,
    definition,
    documents: [],
    ...(await exportSources(agent)),
    cases: (await listCases(admin, agentId)).map(contentOf),
  };
  let room = MAX_FILE_BYTES - sizeOf(file);
  for (const [index, revision] of (await findRevisions(db(), agentId, refs)).entries()) {
    if (revision?.status !== "ready") continue;
    const document = await exportDocument(revision, refs[index]?.source);
    room -= sizeOf(document) + ",".length;
    if (room >= 0) file.documents.push(document);
    else yield entry(`documents/${revision.documentId}`, document);
  }
  yield entry("agent.cauce", file);

  const published = await db().select({ number: versions.number }).from(versions).where(eq(versions.agentId, agentId));
  for (const { number } of published) {
    const version = await readVersion(admin, agentId, number);
    yield entry(`versions/${number}`, { ...version, definition: shareable(version.definition) });
  }
}
