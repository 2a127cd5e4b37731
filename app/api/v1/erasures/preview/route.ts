import { customerSchema, previewErasure } from "@/lib/data/erase-customer";
import { erasurePreviewSchema } from "@/lib/data/views";
import { route } from "@/lib/server/http/route";
import { asAdmin } from "@/lib/workspaces/access";

export const GET = route(
  {
    summary: "What erasing a customer would delete",
    access: asAdmin,
    query: customerSchema,
    response: erasurePreviewSchema,
  },
  ({ caller, query }) => previewErasure(caller, query),
);
