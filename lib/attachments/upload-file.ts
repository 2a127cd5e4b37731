import { and, eq, lt, type SQL, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { attachments } from "@/db/schema/attachments";
import { conversations } from "@/db/schema/conversations";
import type { Customer } from "@/lib/conversations/customers/access";
import { conversationNotFound } from "@/lib/conversations/store/lock";
import { newId } from "@/lib/definition/new-id";
import { inWorkspace } from "@/lib/inbox/in-workspace";
import type { Upload } from "@/lib/protocol/files";
import { AppError } from "@/lib/server/errors";
import { enforceRateLimits } from "@/lib/server/rate-limit";
import type { Actor } from "@/lib/workspaces/actor";
import { readUpload } from "./read-upload";

const MAX_UNSENT = 20;

/** Anyone can become a new visitor, so what strangers can park in the database is bounded by agent too. */
const MAX_UNSENT_PER_AGENT = 500;

const isUnsent = eq(attachments.sent, false);

async function requireRoom(whose: SQL | undefined, most: number): Promise<void> {
  if ((await db().$count(attachments, and(whose, isUnsent))) < most) return;
  const message = {
    en: "Too many files are waiting to be sent. Send those first, or try again later.",
    es: "Hay demasiados archivos sin enviar. Envíalos primero o inténtalo más tarde.",
  };
  throw new AppError("rate_limited", message, { retryAfterSeconds: 600 });
}

type Owner = { agentId: string; customerId?: string; conversationId?: string };

async function store(owner: Owner, request: Request): Promise<Upload> {
  const { name, mediaType, bytes } = await readUpload(request);
  const upload = { id: newId("file"), name, mediaType };
  const content = sql`decode(${bytes.toString("base64")}, 'base64')`;
  await db()
    .insert(attachments)
    .values({ ...owner, ...upload, size: bytes.length, content });
  return upload;
}

export async function uploadAsCustomer({ agentId, customerId, address }: Customer, request: Request): Promise<Upload> {
  await enforceRateLimits([
    { key: `files:${agentId}:${customerId}`, perMinute: 15 },
    { key: `files:${address}`, perMinute: 30 },
    { key: `files:${agentId}`, perMinute: 300 },
  ]);
  const ofAgent = eq(attachments.agentId, agentId);
  await requireRoom(and(ofAgent, eq(attachments.customerId, customerId)), MAX_UNSENT);
  await requireRoom(ofAgent, MAX_UNSENT_PER_AGENT);
  return store({ agentId, customerId }, request);
}

export async function uploadAsTeam(actor: Actor, conversationId: string, request: Request): Promise<Upload> {
  const [row] = await db()
    .select({ agentId: conversations.agentId })
    .from(conversations)
    .where(inWorkspace(actor, conversationId));
  if (!row) throw conversationNotFound();
  await enforceRateLimits([{ key: `files:${actor.userId ?? actor.workspaceId}`, perMinute: 60 }]);
  await requireRoom(eq(attachments.conversationId, conversationId), MAX_UNSENT);
  return store({ agentId: row.agentId, conversationId }, request);
}

/** A teammate's draft may wait for their next shift; a customer's goes with their page. */
export async function deleteUnsentFiles(): Promise<void> {
  const kept = sql`case when ${attachments.customerId} is null then interval '24 hours' else interval '2 hours' end`;
  await db()
    .delete(attachments)
    .where(and(isUnsent, lt(attachments.createdAt, sql`now() - ${kept}`)));
}
