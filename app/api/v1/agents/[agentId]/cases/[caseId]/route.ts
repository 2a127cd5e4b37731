import { caseSchema, MAX_CASE_BYTES } from "@/lib/definition/test-case";
import { route } from "@/lib/platform/http/route";
import { testCaseSchema } from "@/lib/test-cases/answers";
import { deleteCase, getCase, replaceCase } from "@/lib/test-cases/cases";
import { asAdmin } from "@/lib/workspaces/access";
import { caseParams, revisionOf } from "../../../inputs";

const common = { access: asAdmin, params: caseParams };

export const GET = route({ summary: "Read a test case", ...common, response: testCaseSchema }, ({ caller, params }) =>
  getCase(caller, params),
);

export const PUT = route(
  { summary: "Replace a test case", ...common, body: caseSchema, maxBytes: MAX_CASE_BYTES, response: testCaseSchema },
  ({ caller, params, body, request }) => replaceCase(caller, params, body, revisionOf(request)),
);

export const DELETE = route({ summary: "Delete a test case and its results", ...common }, ({ caller, params }) =>
  deleteCase(caller, params),
);
