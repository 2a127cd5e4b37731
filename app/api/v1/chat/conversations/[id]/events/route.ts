import { z } from "zod";
import { conversationParams } from "@/app/api/v1/conversations/inputs";
import { asCustomer } from "@/lib/conversations/customers/access";
import { crossOrigin, preflight } from "@/lib/conversations/customers/cross-origin";
import { followConversation } from "@/lib/conversations/live/follow-conversation";
import { route } from "@/lib/platform/http/route";

// An id that we never sent starts from the beginning, which loses nothing.
const lastEventId = z.coerce.number().pipe(z.int32().min(0)).catch(0);

export const GET = crossOrigin(
  route(
    {
      summary: "A conversation's live changes, as server-sent events",
      access: asCustomer,
      sends: ["text/event-stream"],
      params: conversationParams,
    },
    ({ caller, params, request }) =>
      followConversation(caller, params.id, lastEventId.parse(request.headers.get("last-event-id"))),
  ),
);

export const OPTIONS = preflight;
