import { route } from "@/lib/platform/http/route";
import { runSchema } from "@/lib/test-cases/answers";
import { getRun } from "@/lib/test-cases/runs/read-runs";
import { asAdmin } from "@/lib/workspaces/access";
import { runParams } from "../../../inputs";

export const GET = route(
  { summary: "A run's progress and results", access: asAdmin, params: runParams, response: runSchema },
  ({ caller, params, language }) => getRun(caller, params.agentId, params.runId, language),
);
