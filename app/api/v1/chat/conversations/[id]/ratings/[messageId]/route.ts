import { z } from "zod";
import { conversationParams } from "@/app/api/v1/conversations/inputs";
import { asCustomer } from "@/lib/conversations/customers/access";
import { crossOrigin, preflight } from "@/lib/conversations/customers/cross-origin";
import { rateMessage } from "@/lib/conversations/rate-message";
import { route } from "@/lib/platform/http/route";

const rating = z.object({ rating: z.enum(["up", "down"]).nullable() });

export const PUT = crossOrigin(
  route(
    {
      summary: "Rate a reply",
      access: asCustomer,
      params: conversationParams.extend({ messageId: z.string() }),
      body: rating,
      response: rating,
    },
    ({ caller, params, body }) => rateMessage(caller, params.id, params.messageId, body.rating),
  ),
);

export const OPTIONS = preflight;
