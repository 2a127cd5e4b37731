import { exportDecisions } from "@/lib/data/export/export-decisions";
import { exportQuerySchema } from "@/lib/data/export/export-query";
import { route } from "@/lib/server/http/route";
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
