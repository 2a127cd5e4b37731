import { z } from "zod";
import { fileResponse } from "@/lib/conversations/attachments/serve-file";
import { route } from "@/lib/platform/http/route";
import { fileTypes } from "@/lib/protocol/files";
import { loadRecordFile } from "@/lib/records/manage-records";
import { asMember } from "@/lib/workspaces/access";

export const GET = route(
  {
    summary: "A file of a record",
    access: asMember,
    params: z.object({ id: z.string(), fileId: z.string() }),
    sends: fileTypes,
  },
  async ({ caller, params, request }) => fileResponse(request, await loadRecordFile(caller, params.id, params.fileId)),
);
