import { route } from "@/lib/platform/http/route";
import { runSchema } from "@/lib/test-cases/answers";
import { replayRequestSchema, startReplay } from "@/lib/test-cases/runs/start-replay";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

export const POST = route(
  {
    summary: "Start a run that replays recent real conversations on the draft",
    access: asAdmin,
    params: agentParams,
    body: replayRequestSchema,
    status: 202,
    response: runSchema,
  },
  ({ caller, params, body }) => startReplay(caller, params.agentId, body),
);
