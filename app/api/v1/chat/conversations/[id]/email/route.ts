import { conversationParams } from "@/app/api/v1/conversations/inputs";
import { asCustomer } from "@/lib/conversations/customers/access";
import { crossOrigin, preflight } from "@/lib/conversations/customers/cross-origin";
import { contactSchema, leaveEmail } from "@/lib/conversations/email/leave-email";
import { route } from "@/lib/platform/http/route";

export const PUT = crossOrigin(
  route(
    {
      summary: "Leave an address for the replies that the customer does not see",
      access: asCustomer,
      params: conversationParams,
      body: contactSchema,
      response: contactSchema,
    },
    ({ caller, params, body }) => leaveEmail(caller, params.id, body.email),
  ),
);

export const OPTIONS = preflight;
