import { z } from "zod";
import { askForPerson, personRequestSchema } from "@/lib/conversations/ask-for-person";
import { asCustomer } from "@/lib/conversations/customers/access";
import { crossOrigin, preflight } from "@/lib/conversations/customers/cross-origin";
import { route } from "@/lib/platform/http/route";
import { conversationStatuses } from "@/lib/protocol/conversation";

export const POST = crossOrigin(
  route(
    {
      summary: "Ask for a person, in a conversation or in a new one",
      access: asCustomer,
      body: personRequestSchema,
      response: z.object({ conversationId: z.string(), status: z.enum(conversationStatuses) }),
    },
    ({ caller, body }) => askForPerson(caller, body),
  ),
);

export const OPTIONS = preflight;
