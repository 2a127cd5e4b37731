import { route } from "@/lib/platform/http/route";
import { getProviderStatus } from "@/lib/providers/get-provider-status";
import { providerInputSchema } from "@/lib/providers/resolve-provider";
import { removeProvider, saveProvider } from "@/lib/providers/save-provider";
import { asAdmin } from "@/lib/workspaces/access";
import { providerStatusSchema } from "@/lib/workspaces/views";

export const GET = route(
  { summary: "Get the model provider", access: asAdmin, response: providerStatusSchema },
  ({ caller }) => getProviderStatus(caller),
);

export const PUT = route(
  {
    summary: "Set the workspace's own provider",
    access: asAdmin,
    body: providerInputSchema,
    response: providerStatusSchema,
  },
  ({ caller, body }) => saveProvider(caller, body),
);

export const DELETE = route(
  { summary: "Remove the workspace's own provider", access: asAdmin, status: 204 },
  ({ caller }) => removeProvider(caller),
);
