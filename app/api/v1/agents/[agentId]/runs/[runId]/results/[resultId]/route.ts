import { route } from "@/lib/server/http/route";
import { getResult } from "@/lib/testing/runs/read-runs";
import { asAdmin } from "@/lib/workspaces/access";
import { resultParams } from "../../../../../inputs";

export const GET = route(
  { summary: "One result with its transcript, traces and checks", access: asAdmin, params: resultParams },
  ({ caller, params, language }) => getResult(caller, params, language),
);
