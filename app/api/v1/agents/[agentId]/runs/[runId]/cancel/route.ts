import { route } from "@/lib/platform/http/route";
import { runSchema } from "@/lib/test-cases/answers";
import { cancelRun } from "@/lib/test-cases/runs/run-job";
import { asAdmin } from "@/lib/workspaces/access";
import { runParams } from "../../../../inputs";

export const POST = route(
  { summary: "Cancel what is left of a run", access: asAdmin, params: runParams, response: runSchema },
  ({ caller, params, language }) => cancelRun(caller, params.agentId, params.runId, language),
);
