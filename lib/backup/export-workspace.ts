import { makeZip } from "client-zip";
import { and, eq, or, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { agents } from "@/db/schema/agents";
import { attachments } from "@/db/schema/attachments";
import { conversations } from "@/db/schema/conversations";
import { records } from "@/db/schema/records";
import { workspaces } from "@/db/schema/workspaces";
import { listWorkspaceChannels } from "@/lib/channels/manage-channels";
import { inWorkspace } from "@/lib/conversations/store/in-workspace";
import { listSavedReplies } from "@/lib/inbox/saved-replies";
import type { Language } from "@/lib/language/languages";
import { listWebhooks } from "@/lib/notifications/webhooks/manage-webhooks";
import { sendFile } from "@/lib/privacy/export/download";
import { exportConversations } from "@/lib/privacy/export/export-conversations";
import { exportDecisions } from "@/lib/privacy/export/export-decisions";
import { exportRecords } from "@/lib/privacy/export/export-records";
import { getRetention } from "@/lib/privacy/retention";
import { getProviderStatus } from "@/lib/providers/get-provider-status";
import { findPrices } from "@/lib/providers/prices";
import { seenBy } from "@/lib/records/find-records";
import type { Owner } from "@/lib/workspaces/actor";
import { listApiKeys } from "@/lib/workspaces/api-keys/manage-api-keys";
import { listMembers } from "@/lib/workspaces/members/list-members";
import { listSecrets } from "@/lib/workspaces/secrets/list-secrets";
import { listTeams } from "@/lib/workspaces/teams/list-teams";
import { agentEntries } from "./agent-entries";

/** What Settings shows, so no secret's value or key is in it. */
async function readSettings(owner: Owner) {
  const { id, name, plan } = workspaces;
  const [workspace] = await db().select({ id, name, plan }).from(workspaces).where(eq(id, owner.workspaceId));
  return {
    ...workspace,
    agents: await db()
      .select({ id: agents.id, name: agents.name })
      .from(agents)
      .where(eq(agents.workspaceId, owner.workspaceId)),
    members: await listMembers(owner),
    teams: await listTeams(owner),
    provider: await getProviderStatus(owner),
    prices: await findPrices(owner),
    secrets: await listSecrets(owner),
    apiKeys: await listApiKeys(owner),
    webhooks: await listWebhooks(owner),
    channels: await listWorkspaceChannels(owner),
    savedReplies: await listSavedReplies(owner),
    retention: await getRetention(owner),
  };
}

/** Named by id, since a sender's own name for a file can be a sensitive answer or no valid path. */
async function* attachmentEntries(owner: Owner) {
  const { id, conversationId, recordId, mediaType, content } = attachments;
  const files = await db()
    .select({ id, conversationId, recordId, mediaType })
    .from(attachments)
    .leftJoin(conversations, eq(conversations.id, conversationId))
    .leftJoin(records, eq(records.id, recordId))
    .where(and(or(inWorkspace(owner), seenBy(owner)), eq(attachments.sent, true)));
  for (const file of files) {
    const [row] = await db()
      .select({ base64: sql<string>`encode(${content}, 'base64')` })
      .from(attachments)
      .where(eq(id, file.id));
    const name = `files/${file.conversationId ?? file.recordId}/${file.id}.${file.mediaType.split("/")[1]}`;
    if (row) yield { name, input: Buffer.from(row.base64, "base64") };
  }
}

async function* entries(owner: Owner, language: Language) {
  const settings = await readSettings(owner);
  yield { name: "workspace.json", input: JSON.stringify(settings, null, 2) };
  for (const { id } of settings.agents) yield* agentEntries(owner, id);
  for (const format of ["json", "csv"] as const) {
    const query = { format, delimiter: "comma" } as const;
    yield { name: `conversations.${format}`, input: await exportConversations(owner, query) };
    yield { name: `decisions.${format}`, input: await exportDecisions(owner, query) };
    yield { name: `records.${format}`, input: await exportRecords(owner, { ...query, language }) };
  }
  yield* attachmentEntries(owner);
}

/** A ZIP archive, written as it downloads. */
export const exportWorkspace = (owner: Owner, language: Language): Response =>
  sendFile("workspace", "zip", makeZip(entries(owner, language)).values());
