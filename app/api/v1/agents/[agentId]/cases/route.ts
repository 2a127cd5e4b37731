import { caseSchema, MAX_CASE_BYTES } from "@/lib/definition/test-case";
import { route } from "@/lib/platform/http/route";
import { pageSchema, wholePage } from "@/lib/platform/page";
import { testCaseSchema } from "@/lib/test-cases/answers";
import { createCase, listCases } from "@/lib/test-cases/cases";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

const common = { access: asAdmin, params: agentParams };

export const GET = route(
  { summary: "List an agent's test cases", ...common, response: pageSchema(testCaseSchema) },
  async ({ caller, params }) => wholePage(await listCases(caller, params.agentId)),
);

export const POST = route(
  {
    summary: "Add a test case",
    ...common,
    body: caseSchema,
    maxBytes: MAX_CASE_BYTES,
    status: 201,
    response: testCaseSchema,
  },
  ({ caller, params, body }) => createCase(caller, params.agentId, body),
);
