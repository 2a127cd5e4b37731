import { asCustomer } from "@/lib/conversations/customers/access";
import { crossOrigin, preflight } from "@/lib/conversations/customers/cross-origin";
import { ownSummarySchema } from "@/lib/conversations/customers/views";
import { listOwnConversations } from "@/lib/conversations/read-conversations";
import { route } from "@/lib/platform/http/route";
import { pageQuerySchema, pageSchema } from "@/lib/platform/page";

export const GET = crossOrigin(
  route(
    {
      summary: "The customer's conversations, newest first",
      access: asCustomer,
      response: pageSchema(ownSummarySchema),
      query: pageQuerySchema,
    },
    ({ caller, query }) => listOwnConversations(caller, query),
  ),
);

export const OPTIONS = preflight;
