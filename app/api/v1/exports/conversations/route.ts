import { route } from "@/lib/platform/http/route";
import { exportConversations } from "@/lib/privacy/export/export-conversations";
import { exportQuerySchema } from "@/lib/privacy/export/export-query";
import { asAdmin } from "@/lib/workspaces/access";

export const GET = route(
  {
    summary: "Download conversations as CSV or JSON",
    access: asAdmin,
    query: exportQuerySchema,
    sends: ["text/csv", "application/json"],
  },
  ({ caller, query }) => exportConversations(caller, query),
);
