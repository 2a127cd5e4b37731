import { conversationParams } from "@/app/api/v1/conversations/inputs";
import { asCustomer } from "@/lib/conversations/customers/access";
import { crossOrigin, preflight } from "@/lib/conversations/customers/cross-origin";
import { ownConversationSchema } from "@/lib/conversations/customers/views";
import { getOwnConversation } from "@/lib/conversations/read-conversations";
import { route } from "@/lib/platform/http/route";

export const GET = crossOrigin(
  route(
    {
      summary: "One of the customer's conversations",
      access: asCustomer,
      response: ownConversationSchema,
      params: conversationParams,
    },
    ({ caller, params }) => getOwnConversation(caller, params.id),
  ),
);

export const OPTIONS = preflight;
