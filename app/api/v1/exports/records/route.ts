import { route } from "@/lib/platform/http/route";
import { exportRecords, recordsExportSchema } from "@/lib/privacy/export/export-records";
import { asMember } from "@/lib/workspaces/access";

export const GET = route(
  {
    summary: "Download records as CSV or JSON",
    access: asMember,
    query: recordsExportSchema,
    sends: ["text/csv", "application/json"],
  },
  ({ caller, query, language }) => exportRecords(caller, { language, ...query }),
);
