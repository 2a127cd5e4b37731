import { z } from "zod";
import { saying } from "@/lib/definition/schema/common";
import { MAX_MESSAGE_LENGTH } from "@/lib/protocol/conversation";

export const messageTextSchema = z
  .string()
  .max(MAX_MESSAGE_LENGTH)
  .refine((text) => text.trim() !== "", saying({ en: "Write something first.", es: "Escribe algo primero." }));

const messageSchema = z.object({ id: z.string().min(1).max(128), text: messageTextSchema });

// Strict, because anything more is an attempt to say what the card stands for.
const actionResponseSchema = z.strictObject({
  actionId: z.string().max(128),
  status: z.enum(["accepted", "rejected"]),
  value: z.unknown().optional(),
});

export const chatRequestSchema = z
  .object({
    conversationId: z.string().max(128).nullish(),
    message: messageSchema.optional(),
    variables: z.record(z.string(), z.unknown()).optional(),
    actionResponse: actionResponseSchema.optional(),
  })
  .transform(({ conversationId, message, variables = {}, actionResponse }, context) => {
    if (message && !actionResponse) return { conversationId: conversationId ?? undefined, message, variables };
    if (actionResponse && conversationId && !message) return { conversationId, actionResponse };
    const { error, params } = saying({
      en: "Send either a message, or a conversationId with an actionResponse.",
      es: "Envía un message, o bien un conversationId con un actionResponse.",
    });
    context.addIssue({ code: "custom", message: error, params });
    return z.NEVER;
  });

export type ChatInput = z.infer<typeof chatRequestSchema>;
export type IncomingMessage = Extract<ChatInput, { message: object }>;
export type IncomingAnswer = Extract<ChatInput, { actionResponse: object }>;
