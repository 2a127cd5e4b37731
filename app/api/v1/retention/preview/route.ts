import { z } from "zod";
import { previewRetention } from "@/lib/data/retention";
import { daysSchema, retentionPreviewSchema } from "@/lib/data/views";
import { route } from "@/lib/server/http/route";
import { asAdmin } from "@/lib/workspaces/access";

export const GET = route(
  {
    summary: "What a retention period would delete",
    access: asAdmin,
    query: z.object({ days: z.coerce.number().pipe(daysSchema) }),
    response: retentionPreviewSchema,
  },
  ({ caller, query }) => previewRetention(caller, query.days),
);
