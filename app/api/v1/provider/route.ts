import { route } from "@/lib/server/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { getProviderStatus } from "@/lib/workspaces/provider/get-provider-status";
import { providerStatusSchema } from "@/lib/workspaces/views";

export const GET = route(
  { summary: "Get the model provider", access: asAdmin, response: providerStatusSchema },
  ({ caller }) => getProviderStatus(caller),
);
