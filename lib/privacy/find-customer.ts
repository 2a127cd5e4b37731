import { z } from "zod";
import { db } from "@/db/client";
import { conversations } from "@/db/schema/conversations";
import { inWorkspace } from "@/lib/conversations/store/in-workspace";
import { conversationNotFound } from "@/lib/conversations/store/lock";
import type { Admin } from "@/lib/workspaces/actor";

const SIGNED = "user:";

/** The two ways to name a customer. */
export const customerShape = {
  conversationId: z.string().min(1).max(128).optional().describe("Any one of the customer's conversations."),
  userId: z.string().min(1).max(4000).optional().describe("A signed-in customer's id on your site."),
};
export type NamedCustomer = { conversationId?: string; userId?: string };

export const oneWay = {
  en: "Give either conversationId or userId.",
  es: "Indica conversationId o userId, solo uno de los dos.",
};

/** Their `customerId`. */
export async function findCustomer(admin: Admin, { conversationId, userId }: NamedCustomer): Promise<string> {
  if (!conversationId) return SIGNED + userId;
  const [row] = await db()
    .select({ customerId: conversations.customerId })
    .from(conversations)
    .where(inWorkspace(admin, conversationId));
  if (!row) throw conversationNotFound();
  return row.customerId;
}

/** Null for an anonymous visitor. */
export const userIdOf = (customerId: string) =>
  customerId.startsWith(SIGNED) ? customerId.slice(SIGNED.length) : null;
