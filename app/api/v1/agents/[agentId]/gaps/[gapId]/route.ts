import { z } from "zod";
import { setGapStatus } from "@/lib/gaps/settle-gap";
import { gapStatusSchema } from "@/lib/gaps/views";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { gapParams } from "../../../inputs";

export const PATCH = route(
  {
    summary: "Dismiss a gap until it is asked again, or bring it back",
    access: asAdmin,
    params: gapParams,
    body: z.strictObject({ status: gapStatusSchema }),
  },
  ({ caller, params, body }) => setGapStatus(caller, params, body.status),
);
