import { route } from "@/lib/platform/http/route";
import { testCaseSchema } from "@/lib/test-cases/answers";
import { caseSourceSchema, createCaseFrom } from "@/lib/test-cases/sources/create-case-from";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../../inputs";

export const POST = route(
  {
    summary: "Add a test case made from a conversation or a rule",
    access: asAdmin,
    params: agentParams,
    body: caseSourceSchema,
    status: 201,
    response: testCaseSchema,
  },
  ({ caller, params, body, language }) => createCaseFrom(caller, params.agentId, body, language),
);
