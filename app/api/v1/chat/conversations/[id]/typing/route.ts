import { conversationParams } from "@/app/api/v1/conversations/inputs";
import { asCustomer } from "@/lib/conversations/customers/access";
import { crossOrigin, preflight } from "@/lib/conversations/customers/cross-origin";
import { customerIsTyping } from "@/lib/conversations/presence";
import { route } from "@/lib/platform/http/route";

export const POST = crossOrigin(
  route(
    {
      summary: "Tell the team that the customer is typing",
      access: asCustomer,
      params: conversationParams,
      status: 204,
    },
    ({ caller, params }) => customerIsTyping(caller, params.id),
  ),
);

export const OPTIONS = preflight;
