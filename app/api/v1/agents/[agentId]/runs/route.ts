import { route } from "@/lib/platform/http/route";
import { pageSchema, wholePage } from "@/lib/platform/page";
import { runSchema, runSummarySchema } from "@/lib/test-cases/answers";
import { listRuns } from "@/lib/test-cases/runs/read-runs";
import { runRequestSchema, startRun } from "@/lib/test-cases/runs/start-run";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

const common = { access: asAdmin, params: agentParams };

export const GET = route(
  { summary: "List an agent's test runs, newest first", ...common, response: pageSchema(runSummarySchema) },
  async ({ caller, params }) => wholePage(await listRuns(caller, params.agentId)),
);

export const POST = route(
  {
    summary: "Start a run of test cases on the draft",
    ...common,
    body: runRequestSchema,
    status: 202,
    response: runSchema,
  },
  ({ caller, params, body }) => startRun(caller, params.agentId, body),
);
