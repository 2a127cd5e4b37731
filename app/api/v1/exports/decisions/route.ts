import { route } from "@/lib/platform/http/route";
import { exportDecisions } from "@/lib/privacy/export/export-decisions";
import { exportQuerySchema } from "@/lib/privacy/export/export-query";
import { asAdmin } from "@/lib/workspaces/access";

export const GET = route(
  {
    summary: "Download card decisions as CSV or JSON",
    access: asAdmin,
    query: exportQuerySchema,
    sends: ["text/csv", "application/json"],
  },
  ({ caller, query }) => exportDecisions(caller, query),
);
