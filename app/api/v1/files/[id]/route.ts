import { z } from "zod";
import { serveFile } from "@/lib/conversations/attachments/serve-file";
import { route } from "@/lib/platform/http/route";
import { fileTypes } from "@/lib/protocol/files";

export const GET = route(
  {
    summary: "An attached file, for the team, the conversation's customer or a signed link",
    // Which credential applies depends on the link, so the service identifies the caller.
    access: { scheme: "workspace", identify: async () => undefined },
    params: z.object({ id: z.string() }),
    query: z.object({ signature: z.string().max(200).optional() }),
    sends: fileTypes,
  },
  ({ request, params, query }) => serveFile(request, params.id, query.signature),
);
