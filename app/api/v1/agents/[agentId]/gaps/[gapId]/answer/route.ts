import { answeredGapSchema, gapAnswerSchema } from "@/lib/gaps/views";
import { route } from "@/lib/platform/http/route";
import { answerGap } from "@/lib/publishing/answer-gap";
import { asAdmin } from "@/lib/workspaces/access";
import { gapParams } from "../../../../inputs";

export const POST = route(
  {
    summary: "Add a gap's answer to knowledge, with a test case, and publish it",
    access: asAdmin,
    params: gapParams,
    body: gapAnswerSchema,
    status: 201,
    response: answeredGapSchema,
  },
  ({ caller, params, body, language }) => answerGap(caller, params, body, language),
);
