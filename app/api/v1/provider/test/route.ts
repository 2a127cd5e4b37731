import { connectionReportSchema } from "@/lib/model/sdk/connection-report";
import { route } from "@/lib/server/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { providerInputSchema } from "@/lib/workspaces/provider/resolve-provider";
import { testProvider } from "@/lib/workspaces/provider/test-provider";

export const POST = route(
  {
    summary: "Test the given settings, or with none the provider in use",
    access: asAdmin,
    body: providerInputSchema.partial(),
    response: connectionReportSchema,
  },
  ({ caller, body, language }) => testProvider(caller, body, language),
);
