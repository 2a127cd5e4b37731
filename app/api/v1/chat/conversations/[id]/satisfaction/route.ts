import { z } from "zod";
import { conversationParams } from "@/app/api/v1/conversations/inputs";
import { asCustomer } from "@/lib/conversations/customers/access";
import { crossOrigin, preflight } from "@/lib/conversations/customers/cross-origin";
import { answerSatisfaction } from "@/lib/conversations/satisfaction";
import { route } from "@/lib/platform/http/route";

const answer = z.object({ satisfaction: z.enum(["up", "down"]) });

export const PUT = crossOrigin(
  route(
    {
      summary: "Say whether the conversation helped, once that has been asked",
      access: asCustomer,
      params: conversationParams,
      body: answer,
      response: answer,
    },
    ({ caller, params, body }) => answerSatisfaction(caller, params.id, body.satisfaction),
  ),
);

export const OPTIONS = preflight;
