import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { getUsage } from "@/lib/workspaces/get-usage";
import { usageSchema } from "@/lib/workspaces/views";

export const GET = route(
  { summary: "Get the plan, and what is over it", access: asAdmin, response: usageSchema },
  ({ caller, language }) => getUsage(caller, language),
);
