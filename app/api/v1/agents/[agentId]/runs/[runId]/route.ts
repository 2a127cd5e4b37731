import { route } from "@/lib/server/http/route";
import { runSchema } from "@/lib/testing/answers";
import { getRun } from "@/lib/testing/runs/read-runs";
import { asAdmin } from "@/lib/workspaces/access";
import { runParams } from "../../../inputs";

export const GET = route(
  { summary: "A run's progress and results", access: asAdmin, params: runParams, response: runSchema },
  ({ caller, params, language }) => getRun(caller, params.agentId, params.runId, language),
);
