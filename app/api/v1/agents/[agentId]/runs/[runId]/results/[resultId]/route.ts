import { route } from "@/lib/platform/http/route";
import { resultSchema } from "@/lib/test-cases/answers";
import { getResult } from "@/lib/test-cases/runs/read-runs";
import { asAdmin } from "@/lib/workspaces/access";
import { resultParams } from "../../../../../inputs";

export const GET = route(
  {
    summary: "One result with its transcript, traces and checks",
    access: asAdmin,
    params: resultParams,
    response: resultSchema,
  },
  ({ caller, params, language }) => getResult(caller, params, language),
);
