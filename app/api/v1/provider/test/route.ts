import { connectionReportSchema } from "@/lib/model/connection-report";
import { route } from "@/lib/platform/http/route";
import { providerInputSchema } from "@/lib/providers/resolve-provider";
import { testProvider } from "@/lib/providers/test-provider";
import { asAdmin } from "@/lib/workspaces/access";

export const POST = route(
  {
    summary: "Test the given settings, or with none the provider in use",
    access: asAdmin,
    body: providerInputSchema.partial(),
    response: connectionReportSchema,
  },
  ({ caller, body, language }) => testProvider(caller, body, language),
);
