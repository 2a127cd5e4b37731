import { route } from "@/lib/server/http/route";
import { wholePage } from "@/lib/server/page";
import { caseSchema, MAX_CASE_BYTES } from "@/lib/testing/case-schema";
import { createCase, listCases } from "@/lib/testing/cases";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

const common = { access: asAdmin, params: agentParams };

export const GET = route({ summary: "List an agent's test cases", ...common }, async ({ caller, params }) =>
  wholePage(await listCases(caller, params.agentId)),
);

export const POST = route(
  { summary: "Add a test case", ...common, body: caseSchema, maxBytes: MAX_CASE_BYTES, status: 201 },
  ({ caller, params, body }) => createCase(caller, params.agentId, body),
);
