import { exportWorkspace } from "@/lib/backup/export-workspace";
import { route } from "@/lib/platform/http/route";
import { asOwner } from "@/lib/workspaces/access";

export const GET = route(
  { summary: "Download the caller's whole workspace", access: asOwner, sends: ["application/zip"] },
  async ({ caller, language }) => exportWorkspace(caller, language),
);
