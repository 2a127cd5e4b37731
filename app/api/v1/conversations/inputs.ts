import { z } from "zod";

export const conversationParams = z.object({ id: z.string() });

export const replyParams = conversationParams.extend({ messageId: z.string() });
