import { decodeJwt } from "jose";
import { z } from "zod";
import type { Appearance } from "@/lib/protocol/conversation";

const claimsSchema = z.object({ agentId: z.string(), link: z.object({ conversationId: z.string() }) });

export type OpenedLink = { token: string; conversationId: string; appearance: Appearance };

function claimsOf(token: string) {
  try {
    return claimsSchema.parse(decodeJwt(token));
  } catch {
    return undefined;
  }
}

/** Null if the server refuses the link. Not through `api`, which would send a customer to the sign-in page. */
export async function openLink(token: string): Promise<OpenedLink | null> {
  const claims = claimsOf(token);
  if (!claims) return null;
  const { conversationId } = claims.link;
  const get = (path: string) => fetch(`/api/v1/chat${path}`, { headers: { authorization: `Bearer ${token}` } });
  const [conversation, appearance] = await Promise.all([
    get(`/conversations/${encodeURIComponent(conversationId)}`),
    get(`/appearance?agentId=${encodeURIComponent(claims.agentId)}`),
  ]);
  if ([401, 404].includes(conversation.status)) return null;
  if (!conversation.ok || !appearance.ok) throw new Error("The server failed.");
  return { token, conversationId, appearance: await appearance.json() };
}
