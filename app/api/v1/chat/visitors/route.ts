import { agentForPage } from "@/lib/conversations/customers/access";
import { createVisitor, tokenSchema, visitorSchema } from "@/lib/conversations/customers/create-visitor";
import { crossOrigin, preflight } from "@/lib/conversations/customers/cross-origin";
import { addressOf } from "@/lib/platform/http/request";
import { anyone, route } from "@/lib/platform/http/route";

export const POST = crossOrigin(
  route(
    { summary: "Get a customer's token", access: anyone, body: visitorSchema, response: tokenSchema, status: 201 },
    async ({ request, body }) =>
      createVisitor(await agentForPage(request, body.agentId), addressOf(request), body.identity),
  ),
);

export const OPTIONS = preflight;
