import { z } from "zod";
import { fieldSchema } from "@/lib/definition/schema/action";
import {
  type Appearance,
  type Conversation,
  type ConversationSummary,
  conversationStatuses,
} from "@/lib/protocol/conversation";
import { languages } from "@/lib/protocol/language";
import { cardKinds, type MessagePart } from "@/lib/protocol/parts";

const text = z.string();
const options = z.array(z.object({ value: text, label: text, description: text.optional() })).optional();
const file = z.object({ type: z.literal("file"), id: text, name: text, mediaType: text, url: text });

export const actionPartSchema = z.object({
  type: z.literal("action"),
  id: text,
  status: z.enum(["pending", "accepted", "rejected", "dismissed", "expired"]),
  kind: z.enum(cardKinds),
  message: text,
  details: z.array(z.object({ label: text, value: text })).optional(),
  options,
  multiple: z.boolean().optional(),
  fields: z.array(z.object({ ...fieldSchema.shape, label: text, options })).optional(),
  value: z.union([text, z.array(text), z.record(text, z.union([text, z.number()]))]).optional(),
  files: z.record(text, file).optional(),
});

/** The protocol imports nothing, so its types are described here for the OpenAPI document. */
export const partSchema: z.ZodType<MessagePart> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text, literal: z.array(z.int()).optional() }),
  actionPartSchema,
  z.object({
    type: z.literal("tool_call"),
    id: text,
    tool: text,
    label: text,
    status: z.enum(["running", "success", "error", "unknown"]),
  }),
  z.object({ type: z.literal("source"), id: text, title: text, url: text.optional() }),
  file,
]);

export const messageSchema = z.object({
  id: text,
  role: z.enum(["user", "assistant", "team"]),
  parts: z.array(partSchema),
  position: z.int(),
  rating: z.enum(["up", "down"]).optional(),
  sender: text.optional(),
  late: z.boolean().optional().describe("The agent's reply to what had waited for the team."),
  createdAt: z.iso.datetime(),
});

const heading = { id: text, status: z.enum(conversationStatuses), updatedAt: z.iso.datetime() };

export const ownSummarySchema: z.ZodType<ConversationSummary> = z.object({
  ...heading,
  unread: z.int(),
  preview: text,
});

const contactSchema = z.object({ takesEmail: z.boolean(), email: text.optional() });

export const ownConversationSchema: z.ZodType<Conversation> = z.object({
  ...heading,
  contact: contactSchema.optional(),
  away: contactSchema.extend({ opensAt: text.optional() }).optional(),
  messages: z.array(messageSchema),
  replying: z.boolean(),
  revision: z.int(),
});

export const appearanceSchema: z.ZodType<Appearance> = z.object({
  title: text,
  greeting: text,
  color: text,
  language: z.enum(languages),
});
