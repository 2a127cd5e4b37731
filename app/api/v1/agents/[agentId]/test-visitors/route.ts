import { createTestVisitor, testVisitorSchema, tokenSchema } from "@/lib/conversations/customers/create-visitor";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

export const POST = route(
  {
    summary: "Get a customer's token for the draft",
    access: asAdmin,
    params: agentParams,
    body: testVisitorSchema,
    response: tokenSchema,
    status: 201,
  },
  ({ caller, params, body }) => createTestVisitor(caller, params.agentId, body),
);
