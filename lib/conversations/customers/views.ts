import { z } from "zod";
import { partSchema } from "@/lib/definition/schema/parts";
import { languages } from "@/lib/language/languages";
import {
  type Appearance,
  type Conversation,
  type ConversationSummary,
  conversationStatuses,
} from "@/lib/protocol/conversation";

const text = z.string();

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
  satisfaction: z
    .enum(["asked", "up", "down"])
    .optional()
    .describe("The question of whether it helped, or its answer, until the customer writes on."),
  messages: z.array(messageSchema),
  replying: z.boolean(),
  revision: z.int(),
});

const starter = z.object({ label: text, procedure: text });

export const appearanceSchema: z.ZodType<Omit<Appearance, "labels">> = z.object({
  title: text,
  greeting: text,
  color: text,
  language: z.enum(languages),
  questions: z.array(text).describe("To offer as buttons. Each is sent as an ordinary message."),
  starters: z.array(starter),
  linked: starter.extend({ asksFirst: z.boolean().describe("It opens with a question or a card.") }).optional(),
  labels: z.record(z.string(), z.unknown()).describe("The widget's own words, in that language"),
});
