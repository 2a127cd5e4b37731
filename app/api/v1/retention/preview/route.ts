import { z } from "zod";
import { route } from "@/lib/platform/http/route";
import { previewRetention } from "@/lib/privacy/retention";
import { daysSchema, retentionPreviewSchema } from "@/lib/privacy/views";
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
